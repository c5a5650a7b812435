//! The command behind `./dev dist` and `pip install`.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use imf_dist::export::{Export, Shape};
use imf_dist::{bitcode, header, libraries, nvvm, spirv};

const USAGE: &str = "usage: imf-dist COMMAND

  bitcode WORK FOLDER    build libdevice.10.bc and cr/libdevice.10.bc in WORK, and put them in FOLDER
  lto FOLDER             turn FOLDER's libdevice.10.bc into imf.ltoir, by the libNVVM in CUDA_HOME
  c ARCHIVE FOLDER       pack Cargo's libimf_c.a as libimf.a and libimf.so, and write the headers
  spirv WORK FOLDER      build the modules for OpenCL and the object for SYCL in WORK, and put them in FOLDER
  rows                   print the name, group and types of each function of scalars";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["bitcode", work, folder] => bitcode::build(Path::new(work), Path::new(folder)),
        ["lto", folder] => nvvm::write_lto_ir(Path::new(folder)),
        ["c", archive, folder] => {
            libraries::pack(Path::new(archive), created(folder)?)?;
            header::write(Path::new(folder))
        }
        ["spirv", work, folder] => spirv::build(Path::new(work), created(folder)?),
        ["rows"] => {
            let of_scalars = Export::all().into_iter().filter(|export| export.shape != Shape::Vector);
            println!("{}", Vec::from_iter(of_scalars.map(Export::row)).join("\n"));
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn created(folder: &str) -> Result<&Path> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {folder}"))?;
    Ok(Path::new(folder))
}
