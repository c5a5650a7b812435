//! The kernel guide's project builds and runs as it is written. The other samples are doctests of `src/lib.rs`.

use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn the_kernel_guides_project_runs() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    let mut files = 0;
    for block in include_str!("../docs/kernels.md").split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "toml" || language == "rust,ignore" {
            let path = folder.join(text.lines().next().unwrap().trim_start_matches(['#', '/', ' ']));
            let checkout = format!("\"{}/", env!("CARGO_MANIFEST_DIR"));
            let text = text.replace("\"../../imf/", &checkout).replace("\"../imf/", &checkout);
            // An unchanged file keeps its date, and so the build stays warm.
            if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
            files += 1;
        }
    }
    assert_eq!(files, 5);
    let output =
        Command::new(env!("CARGO")).current_dir(&folder).args(["run", "--target-dir", "target"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let device = ptx_launch::Device::for_ptx(".target sm_75").unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("the kernel has the host's bits on {device}\n"));
}
