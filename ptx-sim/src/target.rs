//! A module's `.target` and `.version`, and the instructions that they allow.

use crate::error::excerpt;
use crate::isa::Opcode;
use crate::{ErrorKind, limits};

/// A PTX version, as its major and minor numbers.
pub type Version = (u32, u32);

/// Each architecture that ptxas knows, with the version that brought it. Before sm_30 that is older than any compiler.
#[rustfmt::skip]
const ARCHITECTURES: &[(u32, Version)] = &[
    (10, (1, 0)), (11, (1, 0)), (12, (1, 0)), (13, (1, 0)), (20, (2, 0)), (21, (2, 0)),
    (30, (3, 0)), (32, (4, 0)), (35, (3, 1)), (37, (4, 1)), (50, (4, 0)), (52, (4, 1)), (53, (4, 2)),
    (60, (5, 0)), (61, (5, 0)), (62, (5, 0)), (70, (6, 0)), (72, (6, 1)), (75, (6, 3)),
    (80, (7, 0)), (82, (6, 2)), (86, (7, 1)), (87, (7, 4)), (88, (9, 0)), (89, (7, 8)), (90, (7, 8)),
    (100, (8, 6)), (101, (8, 6)), (103, (8, 8)), (110, (9, 0)), (120, (8, 7)), (121, (8, 8)),
];

#[derive(Clone, Copy)]
struct Architecture {
    number: u32,
    /// `a` for the features of one chip, `f` for those of its family, or nothing.
    suffix: &'static str,
}

/// What a module does not state, it is not held to.
#[derive(Clone, Copy, Default)]
pub struct Target {
    architecture: Option<Architecture>,
    pub version: Option<Version>,
}

/// The architectures that have a feature.
#[derive(Clone, Copy)]
enum Chips {
    From(u32),
    /// With a suffix, from the first number to the second.
    Suffixed(u32, u32),
}

impl Target {
    /// Takes one word of a `.target` directive.
    pub fn add(&mut self, word: &str) -> Result<(), ErrorKind> {
        if matches!(word, "debug" | "texmode_unified" | "texmode_independent" | "map_f64_to_f32") {
            return Ok(());
        }
        let name = word.strip_prefix("sm_").or(word.strip_prefix("compute_"));
        let mut known = ARCHITECTURES.iter().flat_map(|&(number, version)| {
            let forms = [("", 0, version), ("a", 90, (8, 0)), ("f", 100, (8, 8))];
            let forms = forms.into_iter().filter(move |&(_, first, _)| number >= first);
            forms.map(move |(suffix, _, since)| (Architecture { number, suffix }, version.max(since)))
        });
        let Some((architecture, version)) = known.find(|(known, _)| name == Some(&known.name())) else {
            let current = ARCHITECTURES.iter().filter(|&&(number, _)| number >= 75 && number != 82);
            let names = Vec::from_iter(current.map(|(number, _)| format!("sm_{number}"))).join(", ");
            return Err(ErrorKind::Target(format!("unknown target `{}`; current ones are {names}", excerpt(word))));
        };
        self.architecture = Some(architecture);
        self.require(word, Chips::From(0), version)
    }

    pub fn static_shared_bytes(self) -> usize {
        match self.architecture {
            Some(Architecture { number: 120.., suffix: "a" }) => 100 << 10,
            Some(Architecture { suffix: "a", .. }) => limits::SHARED_BYTES,
            _ => limits::STATIC_SHARED_BYTES,
        }
    }

    pub fn shared_allocation_unit(self) -> usize {
        if self.architecture.is_some_and(|architecture| architecture.number < 80) { 256 } else { 128 }
    }

    pub fn allow_instruction(self, text: &str, opcode: &Opcode) -> Result<(), ErrorKind> {
        self.needs(opcode).map_or(Ok(()), |(chips, version)| self.require(text, chips, version))
    }

    pub fn allow_register(self, name: &str) -> Result<(), ErrorKind> {
        match name {
            "%aggr_smem_size" => self.require(name, Chips::From(90), (8, 1)),
            _ if name.starts_with("%reserved_smem") => self.require(name, Chips::From(80), (7, 6)),
            _ => Ok(()),
        }
    }

    fn require(self, feature: &str, chips: Chips, (major, minor): Version) -> Result<(), ErrorKind> {
        let (needed, stated) = match (chips, self.architecture, self.version) {
            (Chips::From(first), Some(stated), _) if stated.number < first => {
                (format!("`.target sm_{first}` or later"), format!("sm_{}", stated.name()))
            }
            (Chips::Suffixed(first, last), Some(stated), _)
                if stated.suffix.is_empty() || !(first..=last).contains(&stated.number) =>
            {
                let needed = format!("an `a` or `f` target from sm_{first} to sm_{last}");
                (needed, format!("sm_{}", stated.name()))
            }
            (_, _, Some(stated)) if stated < (major, minor) => {
                (format!("`.version {major}.{minor}` or later"), format!("{}.{}", stated.0, stated.1))
            }
            _ => return Ok(()),
        };
        Err(ErrorKind::Target(format!("`{}` needs {needed}, but the module has {stated}", excerpt(feature))))
    }

    /// What an instruction needs, where that is more than sm_50 and PTX 6.0.
    fn needs(self, opcode: &Opcode) -> Option<(Chips, Version)> {
        let has = |modifier| opcode.has(&[modifier]);
        let (f16, bf16) = (opcode.has(&["f16", "f16x2"]), opcode.has(&["bf16", "bf16x2"]));
        let (first, version) = match opcode.name {
            "cvt" => return self.conversion_needs(opcode),
            "redux" if has("f32") => return Some((Chips::Suffixed(100, 103), (8, 6))),
            "atom" | "red" if opcode.has(&["v2", "v4", "v8"]) => (90, (8, 1)),
            "ld" | "st" | "atom" | "red" | "cp" if has("L2::cache_hint") && !bf16 => (80, (7, 4)),
            "createpolicy" | "applypriority" => (80, (7, 4)),
            "cp" => (80, (7, 0)),
            "add" | "min" | "max" if opcode.has(&["s16x2", "u16x2", "relu"]) => (90, (8, 0)),
            "min" | "max" if has("xorsign") => (86, (7, 2)),
            "min" | "max" if f16 || bf16 || has("NaN") => (80, (7, 0)),
            "fma" | "abs" | "neg" if bf16 || has("relu") => (80, (7, 0)),
            _ if bf16 => (90, (7, 8)),
            "redux" => (80, (7, 0)),
            "ldmatrix" => (75, (6, 5)),
            "stmatrix" => (90, (7, 8)),
            "tanh" => (75, (7, 0)),
            "ex2" if f16 => (75, (7, 0)),
            "bmsk" | "szext" => (70, (7, 6)),
            "atom" | "red" if has("f16") || has("b16") => (70, (6, 3)),
            "nanosleep" => (70, (6, 2)),
            "match" | "fence" => (70, (6, 0)),
            "ld" | "st" | "atom" | "red" if opcode.has(&["relaxed", "acquire", "release", "acq_rel"]) => (70, (6, 0)),
            "dp2a" | "dp4a" => (61, (5, 0)),
            "atom" | "red" if has("f64") => (60, (5, 0)),
            "alloca" | "stacksave" | "stackrestore" => (52, (7, 3)),
            "abs" if f16 => (53, (6, 5)),
            _ if f16 => (53, (4, 2)),
            _ => return None,
        };
        Some((Chips::From(first), version))
    }

    fn conversion_needs(self, opcode: &Opcode) -> Option<(Chips, Version)> {
        let has = |modifier| opcode.has(&[modifier]);
        let blackwell = |version| Some((Chips::Suffixed(100, 121), version));
        let is_fp8 = opcode.has(&["e4m3x2", "e5m2x2"]);
        let is_narrow = is_fp8 || opcode.has(&["e2m1x2", "e2m3x2", "e3m2x2"]);
        let source = opcode.last_type_name().unwrap_or_default();
        let (first, version) = match source {
            _ if has("ue8m0x2") => return blackwell((8, 6)),
            "bf16x2" if is_narrow => return blackwell((9, 1)),
            _ if is_narrow && has("bf16x2") => return blackwell((9, 2)),
            _ if is_fp8 && self.architecture.is_some_and(|stated| stated.number < 90) => (89, (8, 1)),
            _ if is_fp8 => (89, (7, 8)),
            "f16x2" if is_narrow => return blackwell((9, 1)),
            _ if is_narrow => return blackwell((8, 6)),
            _ if has("tf32") && !has("rna") && has("satfinite") => (100, (8, 6)),
            _ if has("tf32") && !has("rna") => (90, (7, 8)),
            "f32" if opcode.has(&["tf32", "bf16", "bf16x2", "f16x2", "relu"]) => {
                (80, if has("satfinite") { (8, 1) } else { (7, 0) })
            }
            "bf16" if has("f32") && !has("ftz") => (80, (7, 1)),
            _ if has("bf16") => (90, (7, 8)),
            _ if has("satfinite") => (70, (8, 1)),
            _ if has("pack") => (72, (6, 5)),
            _ => return None,
        };
        Some((Chips::From(first), version))
    }
}

impl Architecture {
    fn name(self) -> String {
        format!("{}{}", self.number, self.suffix)
    }
}
