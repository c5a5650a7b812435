//! The cells of a line of text: separated values, or an initialiser in C.

use std::io::{Cursor, SeekFrom};

use anyhow::{Result, ensure};
use csv::{Position, ReaderBuilder, StringRecord};

use super::LONGEST_LINE;

const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NUM!", "#VALUE!", "#REF!", "#NAME?"];

/// A line without its comment, and the comment without its mark.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let (mut is_quoted, bytes) = (false, line.as_bytes());
    for (at, &byte) in bytes.iter().enumerate() {
        is_quoted ^= byte == b'"';
        // Microsoft's `1.#INF` must not be read as 1, nor a row that starts with a spreadsheet's error be lost.
        let is_cell =
            || line[..at].ends_with('.') || SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
        let is_mark = byte == b'#' && !is_cell() || byte == b'/' && bytes.get(at + 1) == Some(&b'/');
        if is_mark && !is_quoted {
            return (&line[..at], line[at..].trim_start_matches(['#', '/']));
        }
    }
    (line, "")
}

pub(super) fn decode(line: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    ensure!(
        !line.contains(&0),
        "this is not text, or is UTF-16 without a byte-order mark; raw binary needs --raw TYPE"
    );
    ensure!(line.len() <= LONGEST_LINE, "the line is longer than {LONGEST_LINE} bytes");
    Ok(String::from_utf8_lossy(line))
}

/// Splits lines one at a time, since a file's title, header and rows may each have their own separator.
#[derive(Default)]
pub(super) struct Splitter {
    /// A parser for each separator so far: one is slow to make.
    parsers: Vec<(u8, csv::Reader<Cursor<Vec<u8>>>)>,
    record: StringRecord,
    /// Whether each tab ends a cell, so that cells can be counted; else a tab is a space.
    pub(super) counts_tabs: bool,
}

impl Splitter {
    pub(super) fn new(counts_tabs: bool) -> Self {
        Self { counts_tabs, ..Self::default() }
    }

    pub(super) fn separator(&self, line: &str) -> u8 {
        // Beside another separator, a comma between digits is a decimal comma, which is reported later.
        let has_bare_comma = |cell: &str| cell.trim_end_matches(',').contains(',');
        if line.contains(';') && !line.trim_end().ends_with("};") {
            b';'
        } else if line.contains('\t') && line.split_whitespace().any(has_bare_comma) && line.trim().contains('\t') {
            b'\t'
        } else if line.contains(',') {
            b','
        } else if self.counts_tabs && line.trim().contains('\t') {
            b'\t'
        } else {
            b' '
        }
    }

    /// The cells of a line that has no comment, without empty ones at the end.
    pub(super) fn split(&mut self, line: &str) -> Result<Vec<&str>> {
        let separator = self.separator(line);
        let index = self.parsers.iter().position(|(known, _)| *known == separator).unwrap_or_else(|| {
            let mut builder = ReaderBuilder::new();
            let parser = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::default());
            self.parsers.push((separator, parser));
            self.parsers.len() - 1
        });
        let parser = &mut self.parsers[index].1;
        let line = if separator == b'\t' && self.counts_tabs { line } else { line.trim() };
        let source = parser.get_mut().get_mut();
        source.clear();
        source.extend(line.bytes().map(|byte| if byte == b'\t' && separator == b' ' { b' ' } else { byte }));
        parser.seek_raw(SeekFrom::Start(0), Position::new())?;
        if !parser.read_record(&mut self.record)? {
            return Ok(Vec::new());
        }
        let mut cells: Vec<_> =
            self.record.iter().filter(|cell| separator != b' ' || !cell.is_empty()).map(bare).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(cells)
    }
}

/// A cell without the braces and the macro around it: `{{ SC_(0.5)` is `0.5`, and `T(RN` is `RN`.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '{' | '}' | ';'));
    let is_macro =
        |name: &str| !name.is_empty() && name != "NAN" && name.bytes().all(|c| c.is_ascii_uppercase() || c == b'_');
    match cell.split_once('(') {
        // `F(x)` is a name in a header.
        Some((name, inside)) if is_macro(name) && inside != "x)" => inside.trim_end_matches(')').trim(),
        Some(_) => cell,
        None => cell.trim_end_matches(')').trim_end(),
    }
}
