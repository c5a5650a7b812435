//! Rows of values in files, as people and programs save them: text, NumPy's `.npy`, or raw binary.

mod array;
mod cells;
mod heading;
mod npy;
mod row;
mod text;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use array::Arrays;
pub use array::Element;
pub use text::Reader;

use crate::{Kind, value};

/// The most bytes in a line.
pub const LONGEST_LINE: usize = 4096;

/// The most lines of title and header.
pub const LONGEST_HEADING: usize = 16;

/// What the user says of a file. The default suits one that holds just the values, in order.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Layout {
    /// The column of each value, by its name or by its number from 1.
    pub columns: Vec<String>,
    /// Only the lines that have each of these words as a cell are read.
    pub words: Vec<String>,
    /// The files are raw binary, with this type in every column, or with one of these in each.
    pub raw: Vec<Element>,
    /// Whether the user has named the values' type, so that a short bit pattern is no narrower type's.
    pub is_type_stated: bool,
}

impl Layout {
    fn has_names(&self) -> bool {
        self.columns.iter().any(|column| column.parse::<usize>().is_err())
    }

    /// The index of each chosen column, among columns with these names.
    fn indices(&self, names: &[String]) -> Result<Vec<usize>> {
        let index = |column: &String| match column.parse::<usize>() {
            Ok(number) => number.checked_sub(1).context("--columns counts from 1"),
            Err(_) => {
                let named =
                    |is_same: fn(&str, &str) -> bool| (0..names.len()).filter(move |&at| is_same(&names[at], column));
                let mut found: Vec<_> = named(|a, b| a == b).collect();
                if found.is_empty() {
                    found.extend(named(str::eq_ignore_ascii_case));
                }
                match found[..] {
                    [index] => Ok(index),
                    [] if names.is_empty() => bail!("no header names the column `{column}`: give its number"),
                    [] => bail!("no column is named `{column}`, among `{}`", names.join("`, `")),
                    _ => bail!("several columns are named `{column}`: give its number"),
                }
            }
        };
        self.columns.iter().map(index).collect()
    }
}

/// Reads rows, in constant memory, from one file or from a file for each column.
pub struct Table {
    parts: Vec<Part>,
    width: usize,
}

enum Part {
    Text(Box<Reader>),
    Arrays(Arrays),
}

impl Table {
    /// A table whose rows are `arguments` and then `results`. The path `-` is standard input.
    pub fn open(paths: &[PathBuf], arguments: &[Kind], results: &[Kind], layout: &Layout) -> Result<Self> {
        let kinds = [arguments, results].concat();
        let wanted = || format!("({})", type_names(&kinds));
        let count = layout.columns.len();
        ensure!(count == 0 || count == kinds.len(), "--columns names {count}, but the values are {}", wanted());
        ensure!(paths.iter().filter(|path| is_stdin(path)).count() < 2, "standard input is named twice");
        let text = |path: &PathBuf, kinds: &[Kind], arguments: Option<usize>| {
            let reader = if is_stdin(path) {
                Reader::new("standard input", io::stdin(), kinds)
            } else {
                Reader::open(path, kinds)?
            };
            anyhow::Ok(Part::Text(Box::new(reader.with(layout, arguments))))
        };
        let parts = if !layout.raw.is_empty() || paths.iter().any(|path| npy::is_npy(path)) {
            ensure!(layout.words.is_empty(), "--where chooses lines of text, and these are arrays");
            vec![Part::Arrays(Arrays::open(paths, &kinds, arguments.len(), layout)?)]
        } else if let [path] = paths {
            vec![text(path, &kinds, Some(arguments.len()))?]
        } else {
            let is_each = paths.len() == kinds.len() && count == 0;
            ensure!(is_each, "give one text file, or without --columns one for each of the values {}", wanted());
            paths.iter().zip(&kinds).map(|(path, &kind)| text(path, &[kind], None)).collect::<Result<_>>()?
        };
        Ok(Self { parts, width: kinds.len() })
    }

    /// The float type that the last of these files states for its values, if it states one.
    pub fn stated_type(paths: &[PathBuf], layout: &Layout) -> Option<Kind> {
        layout.raw.last().copied().or_else(|| array::last_element(paths.last()?))?.float()
    }

    /// Up to `limit` more rows, end to end; none at the end. A table without any row is an error.
    pub fn next_rows(&mut self, limit: usize) -> Result<Vec<u64>> {
        let next = |part: &mut Part| match part {
            Part::Text(reader) => reader.next_rows(limit),
            Part::Arrays(arrays) => arrays.next_rows(limit),
        };
        let mut columns = self.parts.iter_mut().map(next).collect::<Result<Vec<_>>>()?;
        if columns.len() == 1 {
            return Ok(columns.remove(0));
        }
        ensure!(
            columns.iter().all(|column| column.len() == columns[0].len()),
            "the files have different numbers of rows"
        );
        Ok((0..columns[0].len() * self.width).map(|at| columns[at % self.width][at / self.width]).collect())
    }

    fn readers(&self) -> impl Iterator<Item = &Reader> {
        self.parts.iter().filter_map(|part| if let Part::Text(reader) = part { Some(&**reader) } else { None })
    }

    /// The numbers of the lines that were taken for a title or a header.
    pub fn heading(&self) -> Vec<u64> {
        self.readers().flat_map(Reader::heading).copied().collect()
    }

    /// What the user should know of how the rows so far were read.
    pub fn notes(&self) -> Vec<String> {
        let notes = |part: &Part| match part {
            Part::Text(reader) => reader.notes(),
            Part::Arrays(arrays) => arrays.notes.clone(),
        };
        self.parts.iter().flat_map(notes).collect()
    }

    /// A warning if the decimals so far are too short to give back the values that were printed.
    pub fn lack_of_digits(&self) -> Option<String> {
        self.readers().filter_map(Reader::lack_of_digits).last()
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn type_names(kinds: &[Kind]) -> String {
    kinds.iter().map(|&kind| value::type_name(kind)).collect::<Vec<_>>().join(", ")
}

/// All the rows of a file.
pub fn read(path: &Path, kinds: &[Kind]) -> Result<Vec<u64>> {
    Table::open(&[path.to_owned()], kinds, &[], &Layout::default())?.next_rows(usize::MAX)
}

/// Reads one row, in the forms that [`value::parse`] takes.
pub fn parse(kinds: &[Kind], fields: &[impl AsRef<str>]) -> Result<Vec<u64>> {
    ensure!(fields.len() == kinds.len(), "expected the values ({}), but found {}", type_names(kinds), fields.len());
    let field = |(index, &kind): (usize, &Kind)| {
        value::parse(kind, fields[index].as_ref()).with_context(|| format!("value {}", index + 1))
    };
    kinds.iter().enumerate().map(field).collect()
}
