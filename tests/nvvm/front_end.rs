//! The IR that Rust-CUDA's back end gets from rustc: no LLVM pass has folded or inlined anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use imf_dist::run;
use regex::Regex;
use serde_json::Value;

/// What a set of kernels consists of, across crates: each function and constant, by its symbol.
pub struct Program {
    pub items: BTreeMap<String, String>,
    /// Types, attributes, module assembly and the target.
    preamble: BTreeSet<String>,
}

impl Program {
    /// The kernel crate, with the target features that Rust-CUDA sets for `compute_ARCH`.
    pub fn of_kernels(arch: &str) -> Self {
        let all = ["75", "80", "89", "90", "100f"];
        let features = &all[..=all.iter().position(|&known| known == arch).unwrap()];
        let mut flags = flags();
        flags.extend(features.iter().map(|feature| format!("--cfg=target_feature=\"compute_{feature}\"")));
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--release", "-p", "device-nvptx", TARGET, "--message-format=json-render-diagnostics"]);
        cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("compute_{arch}")));
        let messages = run(cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")));
        let module = |message: &str| {
            let message: Value = serde_json::from_str(message).unwrap();
            let file = message["filenames"][0].as_str()?.strip_suffix(".rmeta")?;
            let (folder, name) = file.rsplit_once("/lib").filter(|(folder, _)| folder.contains("nvptx64"))?;
            Some(fs::read_to_string(format!("{folder}/{name}.ll")).unwrap())
        };
        Self::link(&Vec::from_iter(messages.unwrap().lines().filter_map(module)))
    }

    /// A crate of one file, with no dependencies.
    pub fn of_file(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args([source, TARGET, "-O", "--edition=2024", "--crate-type=lib"]).args(flags());
        run(rustc.env("RUSTC_BOOTSTRAP", "1").arg("-o").arg(folder.path().join("ir"))).unwrap();
        Self::link(&[fs::read_to_string(folder.path().join("ir")).unwrap()])
    }

    /// Keeps what the kernels reach. A panic becomes a trap, as in the `core` that `cuda_builder` compiles.
    fn link(modules: &[String]) -> Self {
        let [panic, attributes, item, symbol] = [
            r"(?m)^  call void @_R[^(]*4core.*\n  unreachable",
            r"(?m)( #[0-9]+)([ ,]|$)",
            r"(?m)^define .*\n(.*\n)*?\}$|^(declare|@|%|attributes|module|target).*",
            r"@[-0-9A-Za-z_$.]+",
        ]
        .map(|pattern| Regex::new(pattern).unwrap());
        let is_declaration = |text: &str| text.starts_with("declare") || text.contains(" = external ");
        let mut all = BTreeMap::from([("@llvm.trap".to_owned(), "declare void @llvm.trap()".to_owned())]);
        let mut preamble = BTreeSet::new();
        for (number, module) in modules.iter().enumerate() {
            let code =
                module.split_inclusive('\n').filter(|line| !line.starts_with(';') && !line.contains("@llvm.lifetime"));
            let module = String::from_iter(code);
            let module = panic.replace_all(&module, "  call void @llvm.trap()\n  unreachable");
            // Each module numbers its attributes from zero.
            let module = attributes.replace_all(&module, format!("${{1}}{number:02}$2"));
            for text in item.find_iter(&module).map(|found| found.as_str()) {
                match symbol.find(text).map(|name| name.as_str()) {
                    Some(name) if all.get(name).is_none_or(|old| is_declaration(old)) => {
                        all.insert(name.to_owned(), text.to_owned());
                    }
                    Some(_) => {}
                    None => drop(preamble.insert(text.to_owned())),
                }
            }
        }
        let kernels = all.iter().filter(|(_, text)| text.starts_with("define ptx_kernel"));
        let (mut wanted, mut items) = (Vec::from_iter(kernels.map(|(name, _)| name.clone())), BTreeMap::new());
        while let Some(name) = wanted.pop() {
            if let Some(text) = all.remove(&name) {
                wanted.extend(symbol.find_iter(&text).map(|name| name.as_str().to_owned()));
                items.insert(name, text);
            }
        }
        Self { items, preamble }
    }

    /// Each function that has a line like this, and the line.
    pub fn find(&self, pattern: &Regex) -> Vec<String> {
        let functions = self.items.iter().filter(|(_, text)| text.starts_with("define"));
        functions.filter_map(|(name, text)| Some(format!("{name}: {}", pattern.find(text)?.as_str()))).collect()
    }

    /// All of it as one module.
    pub fn ir(&self) -> String {
        self.preamble.iter().chain(self.items.values()).flat_map(|text| [text, "\n"]).collect()
    }
}

const TARGET: &str = "--target=nvptx64-nvidia-cuda";

/// The last three are `cuda_builder`'s.
fn flags() -> Vec<String> {
    let sysroot = env::var("PTX_BUILD_SYSROOT").expect("run this through ./dev, which installs the targets");
    let flags = [
        &format!("--sysroot={sysroot}"),
        "--emit=llvm-ir",
        "-Cno-prepopulate-passes",
        "-Ccodegen-units=1",
        "-Aexplicit_builtin_cfgs_in_flags",
        "-Zsaturating-float-casts=false",
        "-Zcrate-attr=feature(register_tool)",
        "-Zcrate-attr=register_tool(nvvm_internal)",
    ];
    flags.map(String::from).into()
}
