//! What a build left behind: its code, and the lists of what went into it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;

use crate::Error;

pub(crate) struct Artifacts {
    /// The static library that Cargo was asked for.
    library: PathBuf,
    /// The manifests of the packages that can be edited in place.
    manifests: Vec<PathBuf>,
    /// Every file under the GPU target's folder. How Cargo lays those out is its own affair.
    files: Vec<PathBuf>,
}

impl Artifacts {
    /// Reads Cargo's JSON messages, and lists the folder.
    pub(crate) fn new(messages: &str, folder: &Path) -> Result<Self, Error> {
        let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let units: Vec<_> = messages.filter(|message| message["reason"] == "compiler-artifact").collect();
        let library = units.last().and_then(|unit| unit["filenames"][0].as_str());
        let library = library.ok_or_else(|| missing(folder, "Cargo reported no library"))?.into();
        let local = units.iter().filter(|unit| unit["package_id"].as_str().is_some_and(|id| id.starts_with("path+")));
        let manifests = local.filter_map(|unit| unit["manifest_path"].as_str()).map(PathBuf::from).collect();
        let mut files = Vec::new();
        list_files(folder, &mut files).map_err(Error::at(folder))?;
        Ok(Self { library, manifests, files })
    }

    /// The file with this extension that rustc emitted together with the library.
    ///
    /// Cargo keeps a build for each set of dependencies, and goes back to one without running rustc. So the newest file
    /// may not be the current one; that is the one beside the library's original.
    pub(crate) fn emitted(&self, extension: &str) -> Result<Vec<u8>, Error> {
        let library = fs::read(&self.library).map_err(Error::at(&self.library))?;
        let is_current = |file: &&PathBuf| {
            let original = format!("lib{}.a", file.file_stem().unwrap_or_default().display());
            fs::read(file.with_file_name(original)).is_ok_and(|original| original == library)
        };
        let file = self.with_extension(extension).find(is_current);
        let file = file.ok_or_else(|| missing(&self.library, "its code was deleted: run `cargo clean`"))?;
        fs::read(file).map_err(Error::at(file))
    }

    /// Has Cargo run the build script again when an input changes.
    pub(crate) fn watch_inputs(&self, workspace_manifest: &Path) -> Result<(), Error> {
        // The lock file stands for the dependencies from registries and repositories.
        let mut inputs = BTreeSet::from([workspace_manifest.to_owned(), workspace_manifest.with_extension("lock")]);
        // A package inherits from a manifest above it.
        let above = self.manifests.iter().flat_map(|manifest| manifest.ancestors().skip(1));
        inputs.extend(above.map(|folder| folder.join("Cargo.toml")).filter(|manifest| manifest.is_file()));
        // Cargo's dependency file covers the sources of the kernel crate and of its path dependencies.
        let rule = read(&self.library.with_extension("d"))?.replace("\\ ", "\0");
        let sources = rule.split_once(": ").map_or("", |(_, sources)| sources).split_whitespace();
        inputs.extend(sources.map(|source| source.replace('\0', " ").into()));
        for input in inputs {
            println!("cargo::rerun-if-changed={}", input.display());
        }

        // Only rustc's own dependency files name the variables that `env!` read.
        for file in self.with_extension("d") {
            for setting in read(file)?.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
                println!("cargo::rerun-if-env-changed={}", setting.split_once('=').map_or(setting, |(name, _)| name));
            }
        }
        Ok(())
    }

    fn with_extension(&self, extension: &str) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(move |file| file.extension().is_some_and(|found| found == extension))
    }
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() { list_files(&entry.path(), files)? } else { files.push(entry.path()) }
    }
    Ok(())
}

fn read(file: &Path) -> Result<String, Error> {
    Ok(String::from_utf8_lossy(&fs::read(file).map_err(Error::at(file))?).into_owned())
}

fn missing(path: &Path, message: &str) -> Error {
    Error::Io(path.to_owned(), io::Error::new(io::ErrorKind::NotFound, message))
}
