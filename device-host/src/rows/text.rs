//! Rows of values in a text file.
//!
//! Values are separated by commas, semicolons, tabs or spaces, and may be quoted. Blank lines and comments are passed
//! over, as are a title and a header before the first row. The text is UTF-8, or UTF-16 with a byte-order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use super::cells::{Splitter, decode, split_comment};
use super::heading::{Look, among_other_cells, check_order, is_value, look, starts_like_a_number};
use super::row::{Rules, Seen};
use super::{LONGEST_HEADING, LONGEST_LINE, Layout};
use crate::Kind;

/// The bytes of text that are read at once, and the lines of them that one thread takes.
const BLOCK: usize = 1 << 21;
const LINES_IN_A_TASK: usize = 2048;

/// Reads rows in constant memory, on every core.
pub struct Reader {
    name: String,
    text: Box<dyn BufRead>,
    layout: Layout,
    /// How many of the values are arguments, if the rest are results.
    arguments: Option<usize>,
    rules: Rules,
    line: u64,
    heading: Vec<u64>,
    seen: Seen,
}

impl Reader {
    /// A reader of rows with these types. Errors name the source as `name`.
    pub fn new(name: &str, source: impl Read + 'static, kinds: &[Kind]) -> Self {
        let text =
            Box::new(BufReader::with_capacity(1 << 16, DecodeReaderBytesBuilder::new().strip_bom(true).build(source)));
        let (layout, heading, seen) = Default::default();
        Self { name: name.to_owned(), text, layout, arguments: None, rules: Rules::new(kinds), line: 0, heading, seen }
    }

    /// A reader of a file.
    pub fn open(path: &Path, kinds: &[Kind]) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(&path.display().to_string(), file, kinds))
    }

    pub(super) fn with(mut self, layout: &Layout, arguments: Option<usize>) -> Self {
        self.rules.words.clone_from(&layout.words);
        self.rules.has_stated_type = layout.is_type_stated;
        Self { layout: layout.clone(), arguments, ..self }
    }

    /// The numbers of the lines that were taken for a title or a header.
    pub fn heading(&self) -> &[u64] {
        &self.heading
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes: Vec<_> =
            self.heading.iter().map(|line| format!("line {line} was taken for a title or a header")).collect();
        notes.extend((self.seen.unchosen > 0).then(|| format!("--where passed over {} lines", self.seen.unchosen)));
        notes.extend(self.seen.other_label.clone());
        notes
    }

    pub(super) fn lack_of_digits(&self) -> Option<String> {
        self.seen
            .lack_of_digits(&self.rules.kinds, self.arguments.unwrap_or(0))
            .map(|lack| format!("in {}, {lack}", self.name))
    }

    /// Up to `limit` more rows, end to end; none at the end of the text. A text without any row is an error.
    pub fn next_rows(&mut self, limit: usize) -> Result<Vec<u64>> {
        let mut words = if self.seen.rows == 0 && limit > 0 { self.first_row()? } else { Vec::new() };
        let (mut block, mut lines) = (Vec::new(), Vec::new());
        loop {
            block.clear();
            lines.clear();
            let wanted = limit - words.len() / self.rules.kinds.len().max(1);
            while lines.len() < wanted && block.len() + lines.len() < BLOCK {
                let start = block.len();
                if !self.read_line(&mut block)? {
                    break;
                }
                lines.push((self.line, start..block.len()));
            }
            if lines.is_empty() {
                return Ok(words);
            }
            let (name, rules, counts_tabs) = (&self.name, &self.rules, !self.layout.columns.is_empty());
            let task = |lines: &[(u64, std::ops::Range<usize>)]| {
                let (mut splitter, mut words, mut seen) = (Splitter::new(counts_tabs), Vec::new(), Seen::default());
                for (number, bytes) in lines {
                    let read = decode(&block[bytes.clone()]).and_then(|line| {
                        rules.read(&splitter.split(split_comment(&line).0)?, *number, &mut words, &mut seen)
                    });
                    read.with_context(|| format!("{name}, line {number}"))?;
                }
                anyhow::Ok((words, seen))
            };
            // Collected first, so that the error is the earliest one.
            for done in lines.par_chunks(LINES_IN_A_TASK).map(task).collect::<Vec<_>>() {
                let (more, seen) = done?;
                words.extend(more);
                self.seen.merge(seen);
            }
        }
    }

    /// Appends a line, or as much of it as shows that it is too long. It ends in LF, CRLF or CR.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> Result<bool> {
        let (start, text) = (bytes.len(), &mut self.text);
        let mut read = || loop {
            let buffer = text.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (length, ending) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            bytes.extend(&buffer[..length]);
            text.consume(length + usize::from(end.is_some()));
            if ending == Some(b'\r') && text.fill_buf()?.first() == Some(&b'\n') {
                text.consume(1);
            }
            if end.is_some() || length == 0 || bytes.len() - start > LONGEST_LINE {
                return io::Result::Ok(end.is_some() || bytes.len() > start);
            }
        };
        self.line += 1;
        read().with_context(|| format!("cannot read {}", self.name))
    }

    fn place(&self) -> String {
        format!("{}, line {}", self.name, self.line)
    }

    /// Passes over the heading, and learns from it and from the first row how to read the rest.
    fn first_row(&mut self) -> Result<Vec<u64>> {
        let (mut bytes, mut preamble) = (Vec::new(), Preamble::default());
        let mut splitter = Splitter::new(!self.layout.columns.is_empty());
        if !self.layout.has_names() {
            self.rules.columns = self.layout.indices(&[])?;
        }
        while self.heading.len() <= LONGEST_HEADING && self.read_line(&mut bytes)? {
            let line = decode(&bytes).with_context(|| self.place())?;
            if let Some(row) = self.before_first_row(&line, &mut splitter, &mut preamble)? {
                return Ok(row);
            }
            bytes.clear();
        }
        if self.layout.has_names() && self.rules.columns.is_empty() {
            self.layout.indices(&preamble.last_words).context(self.name.clone())?;
        }
        Err(preamble.wide.or(preamble.doubtful.map(|(error, _)| error)).unwrap_or_else(|| match self.heading.len() {
            _ if !self.layout.words.is_empty() => {
                anyhow!("{} has no rows with the cells {}", self.name, self.layout.words.join(", "))
            }
            ..=LONGEST_HEADING => anyhow!("{} has no rows of numbers", self.name),
            _ => anyhow!("{}: there is no row of numbers in the first {LONGEST_HEADING} lines", self.place()),
        }))
    }

    /// The first row, if this line is it.
    fn before_first_row(
        &mut self,
        line: &str,
        splitter: &mut Splitter,
        preamble: &mut Preamble,
    ) -> Result<Option<Vec<u64>>> {
        let (line, comment) = split_comment(line);
        let separator = splitter.separator(line);
        let is_comment = line.trim().is_empty();
        let cells = splitter.split(if is_comment { comment } else { line })?;
        let (kinds, place) = (self.rules.kinds.clone(), self.place());
        let has_value = cells.iter().any(|cell| is_value(&kinds, cell));
        let names: Vec<String> = cells.iter().map(|&cell| cell.to_owned()).collect();
        // NumPy's `savetxt` writes its header as a comment.
        let named = self.layout.indices(&names).ok().filter(|_| self.layout.has_names());
        if named.is_some()
            || !has_value
                && cells.first().is_some_and(|cell| !starts_like_a_number(cell))
                && (!is_comment || cells.len() == kinds.len() && preamble.last_words.is_empty())
        {
            if let Some(columns) = named {
                (self.rules.columns, self.rules.most_cells) = (columns, cells.len());
            }
            if !is_comment {
                preamble.last_words.clone_from(&names);
            }
            preamble.header_place.clone_from(&place);
            self.rules.header = names;
        }
        if is_comment || cells.is_empty() {
            preamble.doubtful.take_if(|_| cells.is_empty());
            return Ok(None);
        }
        if has_value && !self.rules.is_chosen(&cells) {
            self.seen.unchosen += 1;
            return Ok(None);
        }
        if has_value && self.layout.has_names() && self.rules.columns.is_empty() && is_value(&kinds, cells[0]) {
            self.layout.indices(&preamble.last_words).context(place.clone())?;
        }
        let seems = match self.rules.pick(&cells) {
            _ if self.layout.has_names() && self.rules.columns.is_empty() => Look::Words,
            _ if !has_value && cells[0].starts_with(char::is_alphabetic) => Look::Words,
            Some(values) => look(&kinds, &values),
            None if is_value(&kinds, cells[0]) => Look::Row,
            None => Look::Words,
        };
        let mut row = Vec::new();
        if seems == Look::Row {
            if let Some((error, _)) = preamble.doubtful.take().filter(|(_, theirs)| *theirs == separator) {
                return Err(error);
            }
            if let Some(arguments) =
                self.arguments.filter(|_| self.layout.columns.is_empty() && self.rules.header.len() == kinds.len())
            {
                check_order(&self.rules.header, arguments).context(preamble.header_place.clone())?;
            }
            self.rules.learn(&cells);
            self.rules.read(&cells, self.line, &mut row, &mut self.seen).context(place)?;
            return Ok(Some(row));
        }
        if seems == Look::Doubtful && preamble.doubtful.is_none() {
            let error = self.rules.read(&cells, self.line, &mut row, &mut Seen::default()).err();
            let error = error.map(|error| anyhow!("{place}: {error:#}; if the line is a title, put `#` before it"));
            preamble.doubtful = error.map(|error| (error, separator));
        } else if !has_value {
            preamble.doubtful = None;
        }
        if preamble.wide.is_none() && self.layout.columns.is_empty() {
            preamble.wide = among_other_cells(&kinds, &cells, &self.rules.header).map(|error| error.context(place));
        }
        self.heading.push(self.line);
        Ok(None)
    }
}

/// What the lines before the first row leave open.
#[derive(Default)]
struct Preamble {
    /// The cells of the last line of words, and the place of the header.
    last_words: Vec<String>,
    header_place: String,
    /// The fault of a line that may be a title or a bad row, and its separator. It is a row if one like it follows.
    doubtful: Option<(Error, u8)>,
    /// The fault of a line that has its values among other cells. It counts if no row follows.
    wide: Option<Error>,
}
