//! Ways to run a few lines of PTX.

use ptx_sim::{Error, Launch, Memory, Module, Report};

/// A kernel `test` round `body`, which starts on line 1. It stores `d` in the thread's word of the buffer at `base`.
///
/// `t` starts as the thread's index along x of the grid and `d` as zero; `a`, `b`, `c`, `p` and `q` are free.
/// Registers are as wide as the instruction that uses them, which the simulator allows and `ptxas` does not.
pub fn kernel(body: &str) -> String {
    format!(
        ".entry test(.param .u64 out) {{ .reg .b64 a, b, c, d, t, base, slot; .reg .pred p, q; \
         ld.param.u64 base, [out]; mad.lo.u32 t, %ctaid.x, %ntid.x, %tid.x; mad.wide.u32 slot, t, 8, base; \
         mov.b64 d, 0; {body}\n st.global.b64 [slot], d; }}"
    )
}

/// Launches `test` with a zeroed word for each thread, and returns the words.
pub fn launch(text: &str, launch: &Launch) -> Result<(Vec<u64>, Report), Error> {
    launch_by(Module::launch, text, launch)
}

pub fn launch_unchecked(text: &str, launch: &Launch) -> Result<(Vec<u64>, Report), Error> {
    launch_by(Module::launch_unchecked, text, launch)
}

type Mode = fn(&Module, &str, &Launch, &[u64; 1], &mut Memory) -> Result<Report, Error>;

fn launch_by(mode: Mode, text: &str, launch: &Launch) -> Result<(Vec<u64>, Report), Error> {
    let threads = launch.grid.iter().chain(&launch.block).product::<u32>() as usize;
    let mut memory = Memory::new();
    let out = memory.upload(&vec![0u64; threads]);
    let report = mode(&Module::parse(text)?, "test", launch, &[out], &mut memory)?;
    Ok((memory.download(out, threads)?, report))
}

/// What a checked launch finds in a body that an unchecked launch runs. If nothing, the two must give the same results.
pub fn finding(body: &str, blocks: u32, threads: u32) -> Option<Error> {
    let (text, shape) = (kernel(body), Launch::linear(blocks * threads, threads));
    let plain = launch_unchecked(&text, &shape).unwrap_or_else(|error| panic!("{error}\n{body}"));
    launch(&text, &shape).map(|checked| assert_eq!(checked, plain, "{body}")).err()
}

/// Each body, on one block, has no finding or one that holds these words.
pub fn expect_findings(threads: u32, cases: &[(&str, Option<&str>)]) {
    for &(body, expected) in cases {
        match (finding(body, 1, threads).map(|error| error.to_string()), expected) {
            (Some(found), Some(cause)) => assert!(found.contains(cause), "{body}\ngave: {found}"),
            (found, _) => assert_eq!(found.as_deref(), expected, "{body}"),
        }
    }
}

/// The low word of `d` in each thread of one block.
pub fn run(body: &str, threads: u32) -> Vec<u32> {
    run_module(&kernel(body), threads)
}

pub fn run_module(text: &str, threads: u32) -> Vec<u32> {
    let (words, _) = launch(text, &Launch::linear(threads, threads)).unwrap_or_else(|error| panic!("{error}\n{text}"));
    words.into_iter().map(|word| word as u32).collect()
}

/// Checks lines of the form `INSTRUCTIONS => HEX`. The digits give the width of `d`; one digit is a predicate.
pub fn check_with(options: &Launch, table: &str) {
    let mut failures = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (code, expected) = line.split_once(" => ").unwrap();
        let (words, _) =
            launch(&kernel(&format!("{code};")), options).unwrap_or_else(|error| panic!("{line}: {error}"));
        let bits = if expected.len() == 1 { 1 } else { 4 * expected.len() };
        let result = words[0] & u64::MAX >> (64 - bits);
        if result != u64::from_str_radix(expected, 16).unwrap() {
            failures.push(format!("{line}, but got {result:x}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

pub fn check(table: &str) {
    check_with(&Launch::linear(1, 1), table);
}

/// Marsaglia's xorshift, with a multiplication to mix the low bits.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        self.0.wrapping_mul(0x2545_f491_4f6c_dd1d)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.bits() >> 32) as usize % limit
    }
}
