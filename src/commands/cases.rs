//! The options that say how a user's files are read, and by what they are judged.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use device_host::accuracy::{Domain, Range};
use device_host::rows::{Element, Layout, Table};
use device_host::{Format, Function, Kind, Reference, catalogue};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Reading files")]
pub struct Files {
    /// The columns of the arguments and then of any results, by header name or by number from 1
    #[arg(long, value_delimiter = ',', value_name = "COLUMN,...")]
    columns: Vec<String>,
    /// Read only the lines that have each of these words as a cell, such as np.float32 or RN
    #[arg(long = "where", value_delimiter = ',', value_name = "WORD,...")]
    words: Vec<String>,
    /// The files are raw binary of this type, such as f32 or f64be, or with one of these types in each column
    #[arg(long, value_delimiter = ',', value_name = "TYPE,...")]
    raw: Vec<Element>,
    /// The format of the values: f64, f32, tf32, f16, bf16, e5m2, e4m3, e3m2, e2m3 or e2m1
    #[arg(long)]
    format: Option<Format>,
}

impl Files {
    fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        (layout.columns, layout.words, layout.raw) = (self.columns.clone(), self.words.clone(), self.raw.clone());
        layout.is_type_stated = self.format.is_some();
        layout
    }

    /// A table whose rows are the function's arguments and then `results`.
    pub fn open(&self, paths: &[PathBuf], function: &Function, results: &[Kind]) -> Result<Table> {
        let has =
            |format: Format| function.arguments.iter().chain(function.results).any(|&kind| kind == format.carrier());
        if let Some(format) = self.format {
            ensure!(has(format), "{} is {}, which is not {format}", function.name, function.signature());
        }
        Table::open(paths, function.arguments, results, &self.layout())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "What is judged")]
pub struct Standard {
    /// Judge by this formula in x, y, z and w, such as 'x*erfc(-x/sqrt(2))/2'
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    pub reference: Option<String>,
    /// Take only inputs in this range; a second range is for the second argument
    #[arg(long, value_delimiter = ',', value_name = "LOW:HIGH", allow_hyphen_values = true)]
    range: Vec<Range>,
}

impl Standard {
    /// The function that judges these files: the catalogue's, or one made of the formula.
    pub fn function(&self, name: &str, files: &Files, paths: &[PathBuf]) -> Result<&'static Function> {
        let Some(formula) = &self.reference else {
            let narrow = files.format.filter(|format| Format::of(format.carrier()) != Some(*format));
            ensure!(narrow.is_none(), "imf has no functions of that format: add --reference FORMULA");
            return catalogue::find(name);
        };
        let reference = Reference::formula(formula)?;
        let stated = files.format.or_else(|| Format::of(Table::stated_type(paths, &files.layout())?));
        // The command makes a function or two, and keeps them to its end.
        let name = String::leak(name.to_owned());
        let function = match catalogue::find(name) {
            Ok(ours) if files.format.is_none() => reference.function(name, ours.arguments, ours.results),
            _ => {
                let format =
                    stated.context("the files do not state their format: add --format, such as `--format f32`")?;
                let kinds = |count: usize| &*vec![format.carrier(); count].leak();
                let arguments = kinds(reference.arity());
                reference.format(format).function(name, arguments, kinds(1))
            }
        };
        Ok(Box::leak(Box::new(function?)))
    }

    pub fn domain(&self, function: &Function) -> Result<Domain> {
        Domain::new(function, &self.range)
    }
}
