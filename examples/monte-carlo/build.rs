fn main() -> Result<(), ptx_build::Error> {
    let ptx = ptx_build::Build::new("kernels").contract(true).compile()?;
    println!("cargo::rustc-env=KERNELS_PTX={}", ptx.display());
    Ok(())
}
