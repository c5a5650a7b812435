//! `imf-lab check`, on PTX with planted faults.

use std::fs;
use std::process::Command;

use crate::{fails_with, lab_with};

const HEADER: &str = ".version 7.0\n.target sm_75\n.address_size 64\n";

/// A row's kernel, which turns the `f32` in `x` into its result.
fn row_kernel(function: &str, body: &str) -> String {
    format!(
        ".entry kernel_{function}(.param .u64 from, .param .u64 to, .param .u32 count) {{
            .reg .b32 block, size, row, x; .reg .b64 place; .reg .pred beyond;
            mov.u32 block, %ctaid.x; mov.u32 size, %ntid.x; mov.u32 row, %tid.x; mad.lo.u32 row, block, size, row;
            ld.param.u32 size, [count]; setp.ge.u32 beyond, row, size; @beyond ret;
            ld.param.u64 place, [from]; mad.wide.u32 place, row, 8, place; ld.b32 x, [place];
            {body}
            ld.param.u64 place, [to]; mad.wide.u32 place, row, 8, place; st.b32 [place], x;
            ret;
        }}\n"
    )
}

/// A kernel that does nothing with its pointers.
fn idle_kernel(name: &str, pointers: usize) -> String {
    let parameters = Vec::from_iter((0..pointers).map(|index| format!(".param .u64 p{index}")));
    format!(".entry {name}({}) {{ ret; }}\n", parameters.join(", "))
}

#[test]
fn a_right_kernel_passes() {
    let ptx = HEADER.to_owned() + &row_kernel("fabsf", "abs.f32 x, x;");
    assert_eq!(lab_with(ptx, "check data fabsf").unwrap(), "functions: 1 of 1 kernels give the host's bits\n");
}

#[test]
fn each_fault_is_named() {
    let mut ptx = HEADER.to_owned() + &row_kernel("fabsf", "abs.f32 x, x;");
    ptx += &(row_kernel("floorf", "cvt.rzi.f32.f32 x, x;") + &row_kernel("ceilf", "again: bra again;"));
    ptx += &row_kernel("truncf", "trap;");
    let idle = [("sample_mxfp4", 1), ("sample_sum_f64", 1), ("exchange", 3), ("share_scales", 2), ("reduce_f32", 4)];
    ptx.extend(idle.map(|(name, pointers)| idle_kernel(name, pointers)));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, ptx).unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_imf-lab")).arg("check").arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report = String::from_utf8(output.stdout).unwrap();
    for (start, cause) in [
        ("functions: 1 of ", "give the host's bits"),
        ("floorf(-", "expected -"),
        ("kernel_ceilf", "runaway loop"),
        ("kernel_truncf", "trap"),
        ("kernel_expf:", "no such kernel"),
        ("samples: 0 of ", "give the host's bits"),
        ("sample_mxfp4", "expected"),
        ("sample_sum_f64", "expected"),
        ("sample_nvfp4", "no such kernel"),
        ("threads: 0 of ", "give the host's bits"),
        ("exchange", "expected"),
        ("share_scales", "expected"),
        ("reduce_f32", "expected"),
    ] {
        assert!(report.lines().any(|line| line.trim().starts_with(start) && line.contains(cause)), "{start}\n{report}");
    }
}

#[test]
fn a_file_that_is_no_ptx_is_refused() {
    fails_with(lab_with("", "check absent"), &["cannot read absent"]);
    fails_with(lab_with("fn main() {}", "check data"), &["cannot load data", "line 1"]);
}
