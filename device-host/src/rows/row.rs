//! One row of text: from its cells to its words.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::heading::{among_other_cells, is_value};
use crate::{Kind, value};

/// How a file's rows are read.
pub(super) struct Rules {
    pub(super) kinds: Vec<Kind>,
    /// The index of each value's cell; none if a row has no other cells.
    pub(super) columns: Vec<usize>,
    pub(super) header: Vec<String>,
    pub(super) most_cells: usize,
    /// The cells that a line must have, to be read.
    pub(super) words: Vec<String>,
    pub(super) has_stated_type: bool,
    /// The words before the values of the first row, such as a type or a rounding mode, with their indices.
    labels: Vec<(usize, String)>,
}

/// What the rows have shown.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) rows: u64,
    pub(super) unchosen: u64,
    /// A note on the first row whose labels are not the first row's.
    pub(super) other_label: Option<String>,
    digits: Vec<Digits>,
}

/// The longest decimals of a column.
#[derive(Clone, Copy, Default)]
struct Digits {
    significant: usize,
    after_point: usize,
    has_exponent: bool,
}

impl Rules {
    pub(super) fn new(kinds: &[Kind]) -> Self {
        let (columns, header, words, labels) = Default::default();
        Self { kinds: kinds.to_vec(), columns, header, most_cells: usize::MAX, words, has_stated_type: false, labels }
    }

    pub(super) fn is_chosen(&self, cells: &[&str]) -> bool {
        self.words.iter().all(|word| cells.contains(&word.as_str()))
    }

    /// The cells that hold the values, unless the row is too short.
    pub(super) fn pick<'a>(&self, cells: &[&'a str]) -> Option<Vec<&'a str>> {
        if self.columns.is_empty() {
            Some(cells.to_vec())
        } else {
            self.columns.iter().map(|&at| cells.get(at).copied()).collect()
        }
    }

    /// Learns from the first row.
    pub(super) fn learn(&mut self, cells: &[&str]) {
        let before = cells.iter().enumerate().take(self.columns.iter().copied().min().unwrap_or(0));
        let labels = before.filter(|(_, cell)| !is_value(&self.kinds, cell));
        self.labels = labels.map(|(at, &cell)| (at, cell.to_owned())).collect();
    }

    /// Appends the words of a line's cells, unless the line is one to pass over.
    pub(super) fn read(&self, cells: &[&str], line: u64, words: &mut Vec<u64>, seen: &mut Seen) -> Result<()> {
        if cells.is_empty() || !self.is_chosen(cells) {
            seen.unchosen += u64::from(!cells.is_empty());
            return Ok(());
        }
        let other_label = || {
            let (at, first) = self.labels.iter().find(|(at, first)| cells.get(*at) != Some(&first.as_str()))?;
            let label = cells.get(*at).unwrap_or(&"");
            Some(format!(
                "cell {} is `{label}` in line {line}, but `{first}` in the first row: `--where {first}` keeps one kind",
                at + 1
            ))
        };
        if seen.other_label.is_none() {
            seen.other_label = other_label();
        }
        seen.rows += 1;
        self.read_values(cells, words, seen).map_err(|error| match other_label() {
            Some(advice) => anyhow!("{error:#}; {advice}"),
            None => error,
        })
    }

    fn read_values(&self, cells: &[&str], words: &mut Vec<u64>, seen: &mut Seen) -> Result<()> {
        let found = cells.len();
        ensure!(
            found <= self.most_cells,
            "there are {found} cells, but the header has {}; is there a decimal comma?",
            self.most_cells
        );
        if self.columns.is_empty() && found != self.kinds.len() {
            cells.iter().try_for_each(|cell| refuse_comma(cell))?;
            let count = || {
                anyhow!(
                    "expected the values ({}), but found {found}: `{}`",
                    super::type_names(&self.kinds),
                    cells.join("`, `")
                )
            };
            return Err(among_other_cells(&self.kinds, cells, &self.header).unwrap_or_else(count));
        }
        seen.digits.resize(self.kinds.len(), Digits::default());
        for (index, &kind) in self.kinds.iter().enumerate() {
            let at = self.columns.get(index).copied().unwrap_or(index);
            let cell = cells
                .get(at)
                .with_context(|| format!("column {} is wanted, but the line has {found} cells", at + 1))?;
            let field = || {
                let field = format!("{} {}", if self.columns.is_empty() { "value" } else { "column" }, at + 1);
                if self.header.len() == found { format!("{field} (`{}`)", self.header[at]) } else { field }
            };
            words.push(self.refuse_ambiguity(kind, cell).and_then(|()| value::parse(kind, cell)).with_context(field)?);
            seen.digits[index].merge(Digits::of(cell));
        }
        Ok(())
    }

    fn refuse_ambiguity(&self, kind: Kind, cell: &str) -> Result<()> {
        let width = kind.width() as usize;
        if matches!(kind, Kind::F32 | Kind::F64) && !self.has_stated_type && pattern_length(cell) == Some(width / 8) {
            let (name, digits) = (value::type_name(kind), width / 4);
            bail!(
                "`{cell}` could be the bits of a narrower float, or of a subnormal {name}: write all {digits} digits, or add `--format {name}`"
            );
        }
        refuse_comma(cell)
    }
}

fn refuse_comma(cell: &str) -> Result<()> {
    ensure!(
        !cell.contains(','),
        "the comma in `{cell}` could mark decimals or thousands: write the number with a point only"
    );
    Ok(())
}

/// The number of digits of a bit pattern.
fn pattern_length(cell: &str) -> Option<usize> {
    let digits = cell.strip_prefix("0x").or(cell.strip_prefix("0X"))?;
    digits.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some(digits.len())
}

impl Digits {
    fn of(cell: &str) -> Self {
        let mantissa = cell.trim_start_matches(['+', '-']).as_bytes();
        let length = mantissa.iter().take_while(|&&byte| byte.is_ascii_digit() || byte == b'.').count();
        let (mantissa, rest) = mantissa.split_at(length);
        if matches!(rest.first(), Some(b'x' | b'X')) {
            return Self::default();
        }
        Self {
            significant: mantissa.iter().filter(|&&byte| byte != b'.').skip_while(|&&byte| byte == b'0').count(),
            after_point: mantissa.iter().skip_while(|&&byte| byte != b'.').skip(1).count(),
            has_exponent: length > 0 && !rest.is_empty(),
        }
    }

    fn merge(&mut self, other: Self) {
        self.significant = self.significant.max(other.significant);
        self.after_point = self.after_point.max(other.after_point);
        self.has_exponent |= other.has_exponent;
    }
}

impl Seen {
    pub(super) fn merge(&mut self, other: Self) {
        self.rows += other.rows;
        self.unchosen += other.unchosen;
        self.other_label = self.other_label.take().or(other.other_label);
        self.digits.iter_mut().zip(other.digits).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    /// Names the last column whose decimals are too short. An argument of under five digits is likely a round number.
    pub(super) fn lack_of_digits(&self, kinds: &[Kind], arguments: usize) -> Option<String> {
        self.digits.iter().zip(kinds).enumerate().rev().find_map(|(index, (digits, &kind))| {
            let needed = (f64::from(kind.fraction_bits()? + 1) * std::f64::consts::LOG10_2).ceil() as usize + 1;
            // The shortest decimal that reads back is often one digit short of that, and at times two.
            let has = match *digits {
                Digits { significant, .. } if significant < if index < arguments { 5 } else { 1 } => return None,
                Digits { significant, .. } if significant + 1 < needed => format!("{significant} digits"),
                Digits { after_point: places @ 1.., has_exponent: false, .. } if places + 2 < needed => format!("{places} decimal places"),
                _ => return None,
            };
            let name = value::type_name(kind);
            Some(format!("value {} has at most {has}, so the error may be the printing's: {name} needs {needed} digits (%.{needed}g, or %a)", index + 1))
        })
    }
}
