//! Tells the lines of a title and a header from the first row, and checks the header's names.

use anyhow::{Error, Result, anyhow, bail};

use crate::{Kind, value};

pub(super) fn is_value(kinds: &[Kind], cell: &str) -> bool {
    kinds.iter().chain(&[Kind::F64]).any(|&kind| value::parse(kind, cell).is_ok())
}

/// Also with a typeset minus, or an accountant's bracket.
pub(super) fn starts_like_a_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_numeric() || "+-.".contains(c))
        || cell.chars().nth(1).is_some_and(char::is_numeric) && !cell.starts_with(char::is_alphabetic)
}

/// What a line before the first row seems to be.
#[derive(PartialEq)]
pub(super) enum Look {
    /// A row, and an error if it is a faulty one.
    Row,
    /// A title such as `Run 3`, or a row with one bad cell.
    Doubtful,
    /// A title or a header.
    Words,
}

/// Looks at the cells that would be a row's values.
pub(super) fn look(kinds: &[Kind], cells: &[&str]) -> Look {
    let is_value = |cell: &&str| is_value(kinds, cell);
    let starts_like_a_number = |cell: &&str| starts_like_a_number(cell);
    let (fits, has_value) = (cells.len() == kinds.len(), cells.iter().any(is_value));
    if is_value(&cells[0])
        || fits && cells.iter().all(starts_like_a_number)
        || has_value && starts_like_a_number(&cells[0])
    {
        Look::Row
    } else if fits && has_value {
        Look::Doubtful
    } else {
        Look::Words
    }
}

/// The error for a line whose values stand among other cells, if this is one.
pub(super) fn among_other_cells(kinds: &[Kind], cells: &[&str], header: &[String]) -> Option<Error> {
    let values: Vec<_> = (0..cells.len()).filter(|&at| is_value(kinds, cells[at])).take(kinds.len()).collect();
    let name = |&at: &usize| if header.len() == cells.len() { header[at].clone() } else { (at + 1).to_string() };
    let columns = values.iter().map(name).collect::<Vec<_>>().join(",");
    let cause = match cells.iter().position(|cell| !is_value(kinds, cell)) {
        Some(at) => format!(", and cell {}, `{}`, is no number", at + 1, cells[at]),
        None => String::new(),
    };
    let (wanted, found) = (super::type_names(kinds), cells.len());
    (found > kinds.len() && values.len() == kinds.len()).then(|| {
        anyhow!(
            "expected the values ({wanted}), but found {found} cells{cause}: choose them, as with `--columns {columns}`"
        )
    })
}

/// Fails if the names say that a result comes before an argument.
pub(super) fn check_order(names: &[String], arguments: usize) -> Result<()> {
    // Whether a name is that of a result, if it says so either way.
    let is_result = |name: &String| {
        let name = name.to_lowercase();
        let has = |known: &[&str]| name.split(|c: char| !c.is_alphabetic()).any(|word| known.contains(&word));
        let results =
            ["out", "output", "outputs", "result", "results", "res", "expected", "actual", "got", "computed", "fx"];
        if has(&results) || name.ends_with("(x)") || name == "y" && arguments == 1 {
            Some(true)
        } else {
            (has(&["in", "input", "inputs", "arg", "argument"]) && !has(&["ulp", "ulps"]) || name == "x")
                .then_some(false)
        }
    };
    // One such name alone may be a word of a title.
    let Some(at) = (0..arguments.min(names.len())).find(|&at| is_result(&names[at]) == Some(true)) else {
        return Ok(());
    };
    if arguments == names.len() || !names[at..].iter().any(|name| is_result(name) == Some(false)) {
        return Ok(());
    }
    let mut sorted = names.to_vec();
    sorted.sort_by_key(|name| is_result(name).map_or(1, |is_result| 2 * u8::from(is_result)));
    bail!(
        "the header has `{}` where an argument belongs: the arguments come first. Give the order, as with `--columns {}`",
        names[at],
        sorted.join(","),
    )
}
