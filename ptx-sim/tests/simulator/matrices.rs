//! `ldmatrix` and `stmatrix`.

use ptx_sim::Launch;

use crate::support::{expect_findings, kernel, launch, run};

/// `a` is the address of the lane's row. The lanes name the rows in reverse.
const ROWS: &str = ".shared .align 16 .b8 x[512]; sub.u32 a, 31, %tid.x; mad.lo.u32 a, a, 16, x;";

/// Gives each element 256 times the lane that names its row, plus its column.
const FILL: &str = "mul.lo.u32 b, %tid.x, 0x1000100; add.u32 b, b, 0x10000; st.shared.u32 [a], b;
    add.u32 b, b, 0x20002; st.shared.u32 [a+4], b; add.u32 b, b, 0x20002; st.shared.u32 [a+8], b;
    add.u32 b, b, 0x20002; st.shared.u32 [a+12], b;";

#[test]
fn four_lanes_get_each_row_or_column() {
    for (count, targets, matrix) in [(1, "d", 0), (2, "a, d", 1), (4, "a, b, d, c", 2), (4, "a, b, c, d", 3)] {
        let load = |trans| {
            run(
                &format!(
                    "{ROWS} {FILL} bar.sync 0; ldmatrix.sync.aligned.m8n8.x{count}{trans}.shared.b16 {{{targets}}}, [a];"
                ),
                32,
            )
        };
        let (plain, transposed) = (load(""), load(".trans"));
        let element = |row: usize, column: usize| (256 * (8 * matrix + row) + column) as u32;
        for (lane, (line, pair)) in (0..8).flat_map(|line| [0, 2, 4, 6].map(|pair| (line, pair))).enumerate() {
            assert_eq!(plain[lane], element(line, pair) | element(line, pair + 1) << 16);
            assert_eq!(transposed[lane], element(pair, line) | element(pair + 1, line) << 16);
        }
    }
}

#[test]
fn a_store_is_undone_by_its_load() {
    for form in ["x2.shared", "x2.trans.shared"] {
        let body = format!(
            "{ROWS} mad.lo.u32 b, %tid.x, 0x20002, 0x10000; stmatrix.sync.aligned.m8n8.{form}.b16 [a], {{7, b}};
            bar.sync 0; ldmatrix.sync.aligned.m8n8.{form}.b16 {{c, d}}, [a];"
        );
        assert_eq!(run(&body, 32), Vec::from_iter((0..32).map(|lane| lane * 0x2_0002 + 0x1_0000)));
    }
}

#[test]
fn the_checks_see_each_fragment() {
    let load = "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {d}, [a];";
    let (racing, unwritten) = (format!("{ROWS} {FILL} {load}"), format!("{ROWS} {load}"));
    expect_findings(32, &[(&racing, Some("data race")), (&unwritten, Some("which nothing had written"))]);
    for (mistake, threads, words) in [("", 31, "all 32 lanes"), ("add.u32 a, a, 8;", 32, "misaligned")] {
        let error =
            launch(&kernel(&format!("{ROWS} {mistake} {load}")), &Launch::linear(threads, threads)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
