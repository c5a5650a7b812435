//! Columns in binary files: NumPy's `.npy`, or raw values of a stated type.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::heading::check_order;
use super::npy::{self, is_npy};
use super::{Layout, is_stdin, type_names};
use crate::{Kind, value};

/// The most columns of an array, and the most bytes in one of its rows.
const MOST_COLUMNS: usize = 64;
const LONGEST_RECORD: usize = 4096;

/// The rows that are read at once.
const BLOCK: usize = 4096;

/// The type of a stored value. As text it is a name such as `f32`, with `be` after it if it is big-endian.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Element {
    kind: Kind,
    is_big_endian: bool,
}

const KINDS: [Kind; 11] = [
    Kind::F64,
    Kind::F32,
    Kind::F16,
    Kind::Bf16,
    Kind::I64,
    Kind::I32,
    Kind::I16,
    Kind::U64,
    Kind::U32,
    Kind::U16,
    Kind::Bool,
];

impl FromStr for Element {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.strip_suffix("be").or(text.strip_suffix("le")).unwrap_or(text);
        let kind = KINDS.into_iter().find(|&kind| value::type_name(kind) == name);
        let kind =
            kind.with_context(|| format!("`{text}` is none of {}; big-endian is `f32be`", type_names(&KINDS)))?;
        Ok(Self { kind, is_big_endian: text.ends_with("be") })
    }
}

impl Element {
    fn of(dtype: &DType) -> Option<Self> {
        let DType::Plain(plain) = dtype else { return None };
        let name = match plain.type_char() {
            TypeChar::Float => format!("f{}", 8 * plain.size_field()),
            TypeChar::Int => format!("i{}", 8 * plain.size_field()),
            // NumPy saves the bfloat16 of other packages as two bytes without a type.
            TypeChar::Uint | TypeChar::RawData => format!("u{}", 8 * plain.size_field()),
            TypeChar::Bool => "bool".to_owned(),
            _ => return None,
        };
        Some(Self { is_big_endian: plain.endianness() == Endianness::Big, ..name.parse().ok()? })
    }

    pub(super) fn float(self) -> Option<Kind> {
        self.kind.fraction_bits().map(|_| self.kind)
    }

    fn size(self) -> usize {
        self.kind.width().div_ceil(8) as usize
    }

    /// The word of type `wanted` that has the stored value. An unsigned integer of the same width is its bit pattern.
    fn read(self, bytes: &[u8], wanted: Kind) -> Result<u64> {
        let (bytes, push) = (bytes[..self.size()].iter(), |word: u64, &byte: &u8| word << 8 | u64::from(byte));
        let word = if self.is_big_endian { bytes.fold(0, push) } else { bytes.rfold(0, push) };
        if self.kind == wanted
            || matches!(self.kind, Kind::U16 | Kind::U32 | Kind::U64) && self.kind.width() == wanted.width()
        {
            return Ok(word & wanted.mask());
        }
        let x = value::to_f64(self.kind, word);
        let converted = value::from_f64(wanted, x);
        let is_exact = (self.float().is_some() || x.abs() < 2f64.powi(53)) && wanted.lane() == wanted;
        let back = value::to_f64(wanted, converted);
        ensure!(
            is_exact && (back == x || back.is_nan() && x.is_nan()),
            "the {} {} is no value of {}: save the values that the function took and gave, or name the function of their type",
            value::type_name(self.kind),
            value::show_decimal(self.kind, word),
            value::type_name(wanted),
        );
        Ok(converted)
    }
}

/// Records of one size, end to end in a file.
struct Records {
    path: PathBuf,
    start: u64,
    size: usize,
    /// Unknown for raw binary, which may be a pipe.
    count: Option<u64>,
}

/// One column: a place in each record.
struct Field {
    records: usize,
    offset: usize,
    element: Result<Element, String>,
    name: String,
}

/// A type, or the name of one that cannot be read, and its size.
type Stored = (Result<Element, String>, usize);

/// Every column of the files, side by side.
#[derive(Default)]
struct Plan {
    records: Vec<Records>,
    fields: Vec<Field>,
}

pub(super) fn last_element(path: &Path) -> Option<Element> {
    match npy::header(Some(path).filter(|path| is_npy(path))?).ok()?.0.dtype() {
        DType::Record(fields) => Element::of(&fields.last()?.dtype),
        plain => Element::of(&plain),
    }
}

impl Plan {
    fn add(&mut self, records: Records, fields: impl IntoIterator<Item = (String, Stored)>) {
        let mut offset = 0;
        for (name, (element, size)) in fields {
            self.fields.push(Field { records: self.records.len(), offset, element, name });
            offset += size;
        }
        self.records.push(records);
    }

    fn add_raw(&mut self, path: &Path, elements: &[Element]) {
        let size = elements.iter().map(|element| element.size()).sum();
        let fields = elements.iter().map(|&element| (String::new(), (Ok(element), element.size())));
        self.add(Records { path: path.to_owned(), start: 0, size, count: None }, fields);
    }

    /// Adds an array as one column if `is_flat`, and else as a table of about `wanted` columns.
    fn add_npy(&mut self, path: &Path, header: &NpyHeader, start: u64, is_flat: bool, wanted: usize) -> Result<()> {
        let typed = |dtype: &DType| (Element::of(dtype).ok_or_else(|| dtype.descr()), dtype.num_bytes().unwrap_or(0));
        let (dtype, shape) = (header.dtype(), header.shape());
        let size = dtype.num_bytes().filter(|size| (1..=LONGEST_RECORD).contains(size) && !header.uses_pickled_array());
        let size = size.with_context(|| format!("its type, {}, is not one of numbers", dtype.descr()))?;
        let records = |start, size, count| Records { path: path.to_owned(), start, size, count: Some(count) };
        let plain = || (String::new(), typed(&dtype));
        match (&dtype, shape) {
            (DType::Record(fields), _) => {
                let fields = fields.iter().map(|field| (field.name.clone(), typed(&field.dtype)));
                self.add(records(start, size, header.len()), fields);
            }
            (_, &[first, second]) if !is_flat => {
                // `np.array([x, y])` has a row for each column.
                let is_transposed = second != wanted as u64 && (first == wanted as u64 || second > MOST_COLUMNS as u64);
                let (rows, columns) = if is_transposed { (second, first) } else { (first, second) };
                ensure!(
                    columns <= MOST_COLUMNS as u64,
                    "its shape is {shape:?}, but a table has at most {MOST_COLUMNS} columns"
                );
                if is_transposed == (header.order() == Order::Fortran) {
                    self.add(records(start, size * columns as usize, rows), (0..columns).map(|_| plain()));
                } else {
                    let length = rows.saturating_mul(size as u64);
                    (0..columns).for_each(|at| {
                        self.add(records(start.saturating_add(length.saturating_mul(at)), size, rows), [plain()])
                    });
                }
            }
            _ => {
                ensure!(
                    is_flat || shape.len() < 2,
                    "its shape is {shape:?}: give two dimensions, or a file for each value"
                );
                self.add(records(start, size, header.len()), [plain()]);
            }
        }
        Ok(())
    }

    fn of_npy(paths: &[PathBuf], wanted: usize, has_columns: bool) -> Result<Self> {
        let (mut plan, mut first) = (Self::default(), None);
        for path in paths {
            let context = || format!("cannot read {}", path.display());
            let (header, start) = npy::header(path).with_context(context)?;
            let is_flat = paths.len() == wanted && !has_columns;
            // Arrays that are read flat must run through their elements in one order.
            let shape: Vec<u64> = header.shape().iter().copied().filter(|&length| length != 1).collect();
            let order = (shape.len() > 1).then(|| header.order());
            let (first_path, first_shape, first_order) = first.get_or_insert((path, shape.clone(), order));
            let names = format!("{} and {}", first_path.display(), path.display());
            ensure!(!is_flat || *first_shape == shape, "{names} have different shapes, {first_shape:?} and {shape:?}");
            ensure!(
                !is_flat || *first_order == order,
                "of {names}, one is in Fortran's order: save `np.ascontiguousarray` of each"
            );
            plan.add_npy(path, &header, start, is_flat, wanted + 1 - paths.len().min(wanted)).with_context(context)?;
        }
        Ok(plan)
    }

    fn of_raw(paths: &[PathBuf], raw: &[Element], columns: usize) -> Result<Self> {
        if let Some(path) = paths.iter().find(|path| is_npy(path)) {
            bail!("{} is a .npy file, which states its own type: leave out --raw", path.display());
        }
        let (mut plan, columns) = (Self::default(), if paths.len() == 1 { columns } else { paths.len() });
        let elements = if raw.len() == 1 { raw.repeat(columns) } else { raw.to_vec() };
        if let [path] = paths {
            plan.add_raw(path, &elements);
        } else {
            ensure!(elements.len() == paths.len(), "--raw names {} types for {} files", raw.len(), paths.len());
            paths.iter().zip(elements).for_each(|(path, element)| plan.add_raw(path, &[element]));
        }
        Ok(plan)
    }
}

/// Reads the chosen columns in constant memory.
pub(super) struct Arrays {
    streams: Vec<Stream>,
    /// Each value's stream, offset in a record, stored type and wanted type.
    values: Vec<(usize, usize, Element, Kind)>,
    rows: u64,
    pub(super) notes: Vec<String>,
}

struct Stream {
    name: String,
    records: Records,
    source: Box<dyn Read>,
    block: Vec<u8>,
}

impl Stream {
    fn open(records: Records) -> Result<Self> {
        let name =
            if is_stdin(&records.path) { "standard input".to_owned() } else { records.path.display().to_string() };
        let open = || -> io::Result<Box<dyn Read>> {
            if is_stdin(&records.path) {
                return Ok(Box::new(io::stdin()));
            }
            let mut file = File::open(&records.path)?;
            if records.start > 0 {
                file.seek(SeekFrom::Start(records.start))?;
            }
            Ok(Box::new(BufReader::new(file)))
        };
        Ok(Self { source: open().with_context(|| format!("cannot read {name}"))?, name, records, block: Vec::new() })
    }

    /// Reads up to `limit` records after the first `done`, and counts them.
    fn read(&mut self, done: u64, limit: usize) -> Result<usize> {
        let (Records { size, count, .. }, name) = (&self.records, &self.name);
        let wanted = count.map_or(limit as u64, |count| (count - done).min(limit as u64)) * *size as u64;
        self.block.clear();
        let length = self
            .source
            .by_ref()
            .take(wanted)
            .read_to_end(&mut self.block)
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(count.is_none() || length as u64 == wanted, "{name} ends before the values that its header promises");
        ensure!(length % size == 0, "{name} ends within a row of {size} bytes: check the types of --raw");
        Ok(length / size)
    }
}

impl Arrays {
    pub(super) fn open(paths: &[PathBuf], kinds: &[Kind], arguments: usize, layout: &Layout) -> Result<Self> {
        ensure!(!kinds.is_empty(), "the function has no values to read");
        let Plan { records, fields } = match layout.raw[..] {
            [] => Plan::of_npy(paths, kinds.len(), !layout.columns.is_empty())?,
            _ => Plan::of_raw(paths, &layout.raw, kinds.len())?,
        };
        let files = paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ");
        let mut names: Vec<_> = fields.iter().map(|field| field.name.clone()).collect();
        if names.iter().all(String::is_empty) {
            names.clear();
        }
        let mut columns = layout.indices(&names).context(files.clone())?;
        if columns.is_empty() {
            let (wanted, found) = (type_names(kinds), fields.len());
            let advice = if found > kinds.len() { "choose them with --columns" } else { "give the other files too" };
            ensure!(
                found == kinds.len(),
                "{files}: expected the values ({wanted}), but found {found} columns: {advice}"
            );
            check_order(&names, arguments).context(files.clone())?;
            columns.extend(0..found);
        }
        ensure!(!fields.is_empty(), "{files} has no columns");
        let streams = records.into_iter().map(Stream::open).collect::<Result<Vec<_>>>()?;
        let (mut values, mut notes) = (Vec::new(), Vec::new());
        for (at, &kind) in columns.into_iter().zip(kinds) {
            let field = fields
                .get(at)
                .with_context(|| format!("{files}: column {} is wanted, but there are {}", at + 1, fields.len()))?;
            let name = &streams[field.records].name;
            let element = match &field.element {
                Ok(element) => *element,
                Err(dtype) => bail!("{name} holds {dtype}, but the values must be among {}", type_names(&KINDS)),
            };
            if kind.fraction_bits().is_some() && element.float().is_some_and(|stored| stored.width() < kind.width()) {
                notes.push(format!(
                    "{name} holds {}, but is judged as {}",
                    value::type_name(element.kind),
                    value::type_name(kind)
                ));
            }
            values.push((field.records, field.offset, element, kind));
        }
        notes.dedup();
        Ok(Self { streams, values, rows: 0, notes })
    }

    pub(super) fn next_rows(&mut self, limit: usize) -> Result<Vec<u64>> {
        let mut words = Vec::new();
        loop {
            let wanted = (limit - words.len() / self.values.len()).min(BLOCK);
            let counts =
                self.streams.iter_mut().map(|stream| stream.read(self.rows, wanted)).collect::<Result<Vec<_>>>()?;
            if let Some(other) = counts.iter().position(|&count| count != counts[0]) {
                bail!("{} and {} have different numbers of rows", self.streams[0].name, self.streams[other].name);
            }
            if counts[0] == 0 {
                ensure!(self.rows > 0 || limit == 0, "{} has no rows", self.streams[0].name);
                return Ok(words);
            }
            for row in 0..counts[0] {
                self.rows += 1;
                for (index, &(stream, offset, element, kind)) in self.values.iter().enumerate() {
                    let Stream { name, records, block, .. } = &self.streams[stream];
                    let word = element.read(&block[row * records.size + offset..], kind);
                    words.push(word.with_context(|| format!("{name}, row {}, value {}", self.rows, index + 1))?);
                }
            }
        }
    }
}
