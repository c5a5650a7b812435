//! The imitated GPU: its modules, its memory and its clock.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use ptx_sim::{Launch, Memory, limits};

use crate::Machine;

/// The values of `CUresult` that the mock gives.
#[derive(Clone, Copy)]
pub(crate) enum Fault {
    InvalidValue = 1,
    OutOfMemory = 2,
    NoDevice = 100,
    InvalidContext = 201,
    InvalidPtx = 218,
    UnsupportedPtxVersion = 222,
    NotFound = 500,
    LaunchFailed = 719,
}

/// The dynamic shared memory that a kernel may have without asking.
const DEFAULT_SHARED_BYTES: u32 = 48 << 10;

/// The PTX instructions run so far.
pub(crate) static CLOCK: AtomicU64 = AtomicU64::new(0);

static BUFFERS: Mutex<BTreeMap<u64, Vec<u8>>> = Mutex::new(BTreeMap::new());

pub(crate) fn allocate(bytes: usize) -> Result<u64, Fault> {
    // An address's high half, which is unlike any number that a test passes.
    static NEXT: AtomicU64 = AtomicU64::new(0x7a5c_0000);
    if bytes == 0 {
        return Err(Fault::InvalidValue);
    }
    if bytes > Machine::current().memory as usize {
        return Err(Fault::OutOfMemory);
    }
    let address = NEXT.fetch_add(1, Ordering::Relaxed) << 32;
    // Fresh memory is not zero.
    BUFFERS.lock().unwrap().insert(address, vec![0xa5; bytes]);
    Ok(address)
}

pub(crate) fn free(address: u64) -> Result<(), Fault> {
    BUFFERS.lock().unwrap().remove(&address).map(drop).ok_or(Fault::InvalidValue)
}

/// Lends the first bytes of an allocation.
pub(crate) fn access(address: u64, bytes: usize, work: impl FnOnce(&mut [u8])) -> Result<(), Fault> {
    let mut buffers = BUFFERS.lock().unwrap();
    buffers.get_mut(&address).and_then(|buffer| buffer.get_mut(..bytes)).map(work).ok_or(Fault::InvalidValue)
}

pub(crate) struct Module {
    text: String,
    simulated: ptx_sim::Module,
}

impl Module {
    pub(crate) fn load(text: &str) -> Result<Self, Fault> {
        let directive = |name| text.lines().find_map(|line| line.strip_prefix(name)).ok_or(Fault::InvalidPtx);
        let machine = Machine::current();
        let newest = match machine.cuda {
            11080 => "7.8",
            12000 => "8.0",
            12060 => "8.5",
            13000 => "9.0",
            other => panic!("the mock does not know the PTX of CUDA {other}"),
        };
        if directive(".version ")? > newest {
            return Err(Fault::UnsupportedPtxVersion);
        }
        if !directive(".target sm_")?.parse().is_ok_and(|target: u32| target <= machine.arch) {
            return Err(Fault::InvalidPtx);
        }
        // rustc's modules are large, and other tests assemble them.
        if text.contains("NVIDIA NVVM Compiler") && !ptxas_accepts(text, machine.arch) {
            return Err(Fault::InvalidPtx);
        }
        Ok(Self { text: text.to_owned(), simulated: ptx_sim::Module::parse(text).map_err(|_| Fault::InvalidPtx)? })
    }

    pub(crate) fn kernel(&self, name: &str) -> Result<Kernel<'_>, Fault> {
        let (_, rest) = self.text.split_once(&format!(".entry {name}(")).ok_or(Fault::NotFound)?;
        let (parameters, _) = rest.split_once(')').ok_or(Fault::InvalidPtx)?;
        let sizes = parameters.split_terminator(',').map(parameter_bytes).collect::<Option<_>>();
        let (name, sizes) = (name.to_owned(), sizes.ok_or(Fault::InvalidPtx)?);
        Ok(Kernel { module: &self.simulated, name, sizes, shared_limit: DEFAULT_SHARED_BYTES })
    }
}

/// The size of `.param .u32 name` or `.param .b8 name[24]`.
fn parameter_bytes(declaration: &str) -> Option<usize> {
    let bits = |word: &str| word.strip_prefix('.')?.strip_prefix(['b', 'f', 's', 'u'])?.parse::<usize>().ok();
    let length = declaration.trim().strip_suffix(']').map_or(Some(1), |rest| rest.split_once('[')?.1.parse().ok());
    Some(declaration.split_whitespace().find_map(bits)? / 8 * length?)
}

/// Whether the instructions agree with the module's `.version` and `.target`.
fn ptxas_accepts(text: &str, arch: u32) -> bool {
    let mut ptxas = Command::new("ptxas");
    ptxas.args([&format!("-arch=compute_{arch}"), "-o", "/dev/null", "-"]).stdin(Stdio::piped());
    let mut ptxas = ptxas.spawn().expect("the mock needs ptxas: go through `./dev exec`");
    ptxas.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    ptxas.wait().unwrap().success()
}

pub(crate) struct Kernel<'a> {
    module: &'a ptx_sim::Module,
    name: String,
    /// The bytes of each parameter.
    pub(crate) sizes: Vec<usize>,
    /// The most dynamic shared memory that a launch may have.
    pub(crate) shared_limit: u32,
}

impl Kernel<'_> {
    pub(crate) fn set_shared_limit(&mut self, bytes: u32) -> Result<(), Fault> {
        if bytes as usize > limits::SHARED_BYTES {
            return Err(Fault::InvalidValue);
        }
        self.shared_limit = bytes;
        Ok(())
    }

    /// Runs it on copies of the allocations that its parameters point into.
    pub(crate) fn launch(&self, launch: &Launch, parameters: &[&[u8]]) -> Result<(), Fault> {
        if launch.grid.contains(&0) || launch.block.contains(&0) || launch.shared_bytes > self.shared_limit {
            return Err(Fault::InvalidValue);
        }
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let mut words = Vec::from_iter(parameters.iter().flat_map(|bytes| bytes.chunks(8)).map(word));
        let (mut memory, mut copies) = (Memory::new(), BTreeMap::new());
        for word in &mut words {
            let offset = *word % (1 << 32);
            if let Some(buffer) = BUFFERS.lock().unwrap().get(&(*word - offset)) {
                let (copy, _) = copies.entry(*word - offset).or_insert_with(|| (memory.upload(buffer), buffer.len()));
                *word = *copy + offset;
            }
        }
        // A GPU does not look for races either.
        let report = self.module.launch_unchecked(&self.name, launch, &words, &mut memory);
        let report = report.inspect_err(|error| eprintln!("mock-cuda: {error}")).map_err(|_| Fault::LaunchFailed)?;
        CLOCK.fetch_add(report.instructions, Ordering::Relaxed);
        copies.into_iter().try_for_each(|(address, (copy, bytes))| {
            access(address, bytes, |buffer| buffer.copy_from_slice(&memory.download(copy, bytes).unwrap()))
        })
    }
}
