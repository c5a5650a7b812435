//! `Build` inside a real build script: it finishes, and its PTX follows everything that goes into it.

mod common;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use common::{manifest, run, scratch, tiny_kernel, write};

const BUILD_SCRIPT: &str = r#"fn main() -> Result<(), ptx_build::Error> {
    println!("cargo::rustc-env=PTX={}", ptx_build::Build::new("kernels").arch(70).compile()?.display());
    Ok(())
}"#;

/// Commits a crate that holds one constant, and returns the revision. Fixed dates keep Cargo's git cache from growing.
fn publish(repository: &Path, value: u32) -> String {
    write(repository.join("Cargo.toml"), &manifest("published", "[workspace]"));
    write(repository.join("src/lib.rs"), &format!("#![no_std] pub const VALUE: u32 = {value};"));
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.envs(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "2026-01-01T00:00:00Z")));
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]);
        run(git.current_dir(repository).args(arguments.split(' ')))
    };
    for step in ["init", "add .", "commit --message=publish"] {
        git(step);
    }
    git("rev-parse HEAD").trim().to_owned()
}

fn cargo(project: &Path, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project).args(arguments.split(' ')).env("CARGO_TARGET_DIR", "target");
    cargo
}

/// Runs the program, which prints its PTX, and returns what Cargo said.
fn expect_value(cargo: &mut Command, value: u32) -> String {
    let mut child = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let finished = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(50));
        child.try_wait().unwrap().is_some()
    });
    if !finished {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    let [ptx, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(finished, "the build hangs:\n{log}");
    assert!(ptx.contains(&format!(" {value};")), "the kernel does not store {value}:\n{log}\n{ptx}");
    log
}

#[test]
fn the_ptx_follows_its_inputs_in_a_shared_build_directory() {
    let (project, repository) = (scratch("project"), scratch("repository"));
    let _ = fs::remove_dir_all(&repository);
    let first = publish(&repository, 1000);

    let this = Path::new(env!("CARGO_MANIFEST_DIR"));
    let rest = format!("[build-dependencies]\nptx-build = {{ path = {this:?} }}\n[workspace]\nmembers = [\"kernels\"]");
    write(project.join("Cargo.toml"), &manifest("host", &rest));
    // The kernels are built in release mode, so a release build holds the lock that they would want.
    write(project.join(".cargo/config.toml"), "[build]\nbuild-dir = \"shared\"");
    write(project.join("build.rs"), BUILD_SCRIPT);
    write(project.join("src/main.rs"), r#"fn main() { print!("{}", include_str!(env!("PTX"))) }"#);
    fs::copy(this.with_file_name("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let local = |default| {
        write(project.join("local/Cargo.toml"), &manifest("local", &format!("[features]\nmore = []\n{default}")));
    };
    local("");
    write(project.join("local/src/lib.rs"), r#"#![no_std] pub const VALUE: u32 = 10 * cfg!(feature = "more") as u32;"#);
    tiny_kernel(
        &project.join("kernels"),
        r#"published::VALUE + local::VALUE + option_env!("KERNEL_OPTION").is_some() as u32"#,
        &format!("[dependencies]\nlocal.path = \"../local\"\npublished.git = \"file://{}\"", repository.display()),
    );
    let program = || cargo(&project, "run --release");

    let log = expect_value(&mut program(), 1000);
    assert!(log.contains("imf is untested on sm_70") && !log.contains("ptx80"), "{log}");
    assert!(!expect_value(&mut program(), 1000).contains("Compiling"), "nothing changed");

    publish(&repository, 2000);
    run(&mut cargo(&project, "update published"));
    expect_value(&mut program(), 2000);
    // Cargo still has this build, and so compiles nothing.
    run(&mut cargo(&project, &format!("update published --precise {first}")));
    expect_value(&mut program(), 1000);

    local("default = [\"more\"]");
    expect_value(&mut program(), 1010);
    expect_value(program().env("KERNEL_OPTION", "on"), 1011);
}
