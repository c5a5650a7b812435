//! What cuda-oxide refuses, as it looks in rustc's unoptimised output.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::Regex;

/// What rustc makes of the operators, casts and intrinsics that cuda-oxide translates, and of an unreachable block.
const INTRINSICS: &str = "assume bitreverse bswap ceil copysign ctlz ctpop cttz expect fabs floor fma fptosi fptoui \
                          fshl fshr lifetime maxnum memcpy memmove memset minnum rint sadd scmp smul sqrt ssub trap \
                          trunc uadd ucmp umul usub";

/// The functions that it replaces, without looking into them.
const REPLACED: [&str; 2] = ["precondition_check", "__ptx_asm_out_"];

/// What is wrong with a line of IR, if anything.
fn in_line(line: &str) -> Option<&'static str> {
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let is_indirect = || line.split('(').next().is_some_and(|call| call.rsplit(' ').next().unwrap().starts_with('%'));
    Some(match () {
        () if has(&[" asm "]) => "assembly",
        () if has(&["core_arch", "cpufeatures", "9black_box"]) => "the host's instructions",
        () if has(&["call "]) && is_indirect() => "a call through a pointer",
        () if has(&["5arrayAA"]) && has(&["8each_ref", "8each_mut"]) => "a null pointer to an array",
        () if has(&[" i256 "]) || has(&["carrying_mul"]) && has(&["i128"]) => "a product of 256 bits",
        () if has(&["store i128 1, ptr %_0,"]) => "a discriminant of 128 bits",
        () if has(&["5slice"]) && has(&["4last", "8last_mut", "split_last", "split_first"]) => "a pattern of a slice",
        () => return None,
    })
}

fn symbols(line: &str) -> impl Iterator<Item = &str> {
    let outside_strings = line.split('"').step_by(2);
    outside_strings.flat_map(|text| text.split('@').skip(1)).filter_map(|rest| rest.split([' ', '(', ')', ',']).next())
}

/// The functions and data that device code reaches, each with its lines of IR.
pub struct DeviceCode<'a>(HashMap<&'a str, Vec<&'a str>>);

impl<'a> DeviceCode<'a> {
    /// Follows references from the symbols that start with `root_`, as that compiler does from kernels.
    pub fn new(ir: &'a str) -> Self {
        let mut definitions = definitions(ir);
        let mut waiting: Vec<_> = definitions.keys().copied().filter(|name| name.starts_with("root_")).collect();
        let mut reached = HashMap::new();
        while let Some(name) = waiting.pop() {
            if !reached.contains_key(name) && !REPLACED.iter().any(|replaced| name.contains(replaced)) {
                let lines = definitions.remove(name).unwrap_or_default();
                waiting.extend(lines.iter().flat_map(|line| symbols(line)));
                reached.insert(name, lines);
            }
        }
        Self(reached)
    }

    /// Whether a reached symbol or line holds this text.
    pub fn has(&self, text: &str) -> bool {
        self.0.iter().any(|(name, lines)| name.contains(text) || lines.iter().any(|line| line.contains(text)))
    }

    pub fn obstacles(&self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (name, lines) in &self.0 {
            let in_lines = lines.iter().filter_map(|line| in_line(line));
            found
                .extend(self.as_a_whole(name, lines).into_iter().chain(in_lines).map(|what| format!("{what}: {name}")));
        }
        found
    }

    fn as_a_whole(&self, name: &str, lines: &[&str]) -> Option<&'static str> {
        // The place of a panic goes with the panic.
        let is_unnamed_data = |name: &str| name.starts_with("alloc_") && !self.0[name].concat().contains(".rs\\00");
        match (name.strip_prefix("llvm."), lines) {
            (Some(name), _) => {
                let is_known = INTRINSICS.split_whitespace().any(|known| name.split('.').next() == Some(known));
                (!is_known).then_some("an unknown intrinsic")
            }
            (None, []) => (!name.starts_with("_R") && name != "rust_eh_personality").then_some("a foreign function"),
            (None, [data]) if data.starts_with('@') => {
                symbols(data).skip(1).any(is_unnamed_data).then_some("a constant that points at another")
            }
            _ => None,
        }
    }

    /// The reached functions whose MIR has a pattern such as `[first, rest @ ..]` or `[.., last]`.
    pub fn slice_patterns(&self, mir: &'a str) -> BTreeSet<&'a str> {
        let pattern = Regex::new(r"^(-[0-9]+ of [0-9]+|[0-9]*:-?[0-9]*|[0-9]+\.\.[0-9]+)\]").unwrap();
        let has_pattern = |body: &&str| body.split('[').any(|rest| pattern.is_match(rest));
        let functions = mir.split("\nfn ").skip(1).filter_map(|text| text.split("\n}").next());
        let paths = functions.filter(has_pattern).filter_map(|body| body.split('(').next());
        let is_reached = |path: &&str| {
            let name = path.rsplit("::").find(|part| !part.starts_with('{')).unwrap_or(path);
            self.0.keys().any(|symbol| symbol.contains(&format!("{}{name}", name.len())))
        };
        paths.filter(is_reached).collect()
    }
}

/// The lines of each definition, without the blocks that end in a panic, which become traps.
fn definitions(ir: &str) -> HashMap<&str, Vec<&str>> {
    let mut definitions = HashMap::new();
    let mut lines = ir.lines().filter(|line| !line.starts_with(';'));
    while let Some(line) = lines.next() {
        let Some(name) = symbols(line).next() else { continue };
        if line.starts_with("define ") {
            let body: Vec<_> = lines.by_ref().take_while(|line| *line != "}").collect();
            let blocks = body.split(|line| line.is_empty()).filter(|block| block.last() != Some(&"  unreachable"));
            definitions.insert(name, [line].into_iter().chain(blocks.flatten().copied()).collect());
        } else if line.starts_with('@') && !line.contains(" external ") {
            definitions.insert(name, vec![line]);
        }
    }
    definitions
}

/// Whether a line of source gives a constant or a field a type that the IR does not tell from a harmless one: a slice,
/// or an `Option` of an array of references.
pub fn holds_a_slice(line: &str) -> bool {
    const CONSTANT: &str = r"const [A-Z_0-9]+: [^=]*&\[[^;=]*\] *[=,)]";
    const FIELD: &str = r"[a-z_]+: .*(&'static \[([^;]*|\[.*\])\][,)]|Option<\[&)";
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("^ *(pub[a-z()]* )?({CONSTANT}|{FIELD})")).unwrap());
    PATTERN.is_match(line)
}

/// Whether a line of source gives a `static` an array type whose length is no literal.
pub fn has_a_computed_length(line: &str) -> bool {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^ *(pub[a-z()]* )?static [A-Z_0-9]+: \[[^=]*; [0-9]*[^0-9\]]").unwrap());
    PATTERN.is_match(line)
}
