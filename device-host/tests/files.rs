//! Files in the shapes of the public test suites, and as NumPy saves them.

use std::fs;

use device_host::Kind::{self, Bf16, F32, F64, I32};
use device_host::rows::{Layout, Table};
use device_host::value;

/// The values and the notes of the files, whose last value is the result. `options` are as the command takes them.
fn read(files: &[&[u8]], kinds: &[Kind], options: &str) -> Result<(Vec<f64>, String), String> {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = (0..files.len()).map(|index| folder.path().join(format!("file{index}"))).collect();
    paths.iter().zip(files).for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    let option = |name: &str| -> Vec<String> {
        let list = options.split(' ').skip_while(|word| *word != name).nth(1);
        list.map_or(Vec::new(), |list| list.split(',').map(String::from).collect())
    };
    let mut layout = Layout::default();
    (layout.columns, layout.words) = (option("--columns"), option("--where"));
    layout.raw = option("--raw").iter().map(|name| name.parse().unwrap()).collect();
    layout.is_type_stated = !option("--format").is_empty();
    let read = || {
        let (arguments, results) = kinds.split_at(kinds.len() - 1);
        let mut table = Table::open(&paths, arguments, results, &layout)?;
        let words = [table.next_rows(1)?, table.next_rows(usize::MAX)?].concat();
        let values = kinds.iter().cycle().zip(words).map(|(&kind, word)| value::to_f64(kind, word)).collect();
        anyhow::Ok((values, table.notes().into_iter().chain(table.lack_of_digits()).collect::<Vec<_>>().join("\n")))
    };
    read().map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn assert_reads(files: &[&[u8]], kinds: &[Kind], options: &str, expected: &[f64]) {
    // As text, so that NaN and the sign of zero count.
    assert_eq!(format!("{:?}", read(files, kinds, options).unwrap().0), format!("{expected:?}"));
}

#[track_caller]
fn assert_refuses(files: &[&[u8]], kinds: &[Kind], options: &str, parts: &[&str]) {
    let message = read(files, kinds, options).unwrap_err();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

const INF: f64 = f64::INFINITY;

#[test]
fn numpys_validation_sets() {
    let file: &[u8] = b"dtype,input,output,ulperrortol\n## ordinary ##\nnp.float32,0x40000000,0x40800000,3\n\
        np.float32,0xc0400000,0x41100000,3\nnp.float64,0x4014000000000000,0x4039000000000000,1\n";
    assert_reads(&[file], &[F32; 2], "--columns input,output --where np.float32", &[2.0, 4.0, -3.0, 9.0]);
    assert_reads(&[file], &[F64; 2], "--columns 2,3 --where np.float64", &[5.0, 25.0]);
    assert_refuses(&[file], &[F32; 2], "", &["line 3", "cell 1, `np.float32`", "--columns input,output"]);
    assert_refuses(&[file], &[F32; 2], "--columns input,output", &["line 5", "(`input`)", "--where np.float32"]);
    assert_refuses(&[file], &[F64; 2], "--columns input,output", &["line 3", "narrower float"]);
    assert_refuses(&[file], &[F32; 2], "--columns input,outptu", &["`outptu`", "`dtype`, `input`"]);
    assert_refuses(&[file], &[F32; 2], "--columns 2,3 --where float16", &["no rows", "float16"]);
    assert_reads(&[b"0x1000,0x0\n"], &[F32; 2], "--format f32", &[2f64.powi(-137), 0.0]);
}

#[test]
fn musls_headers() {
    let file: &[u8] = b"// a licence; and its terms\nT(RN,      0x1.8p+1,    0x1.2p+3,   0x0p+0, INEXACT|OVERFLOW)\n\
        T(RZ,-0x1.4p+2,0x1.9p+4,-0x1.8p-2, 0)\nT(RN,  -inf,  nan,  0x0p+0, 0) // special\n";
    assert_reads(&[file], &[F64; 2], "--columns 2,3 --where RN", &[3.0, 9.0, -INF, f64::NAN]);
    assert!(read(&[file], &[F64; 2], "--columns 2,3").unwrap().1.contains("`RZ` in line 3"));
    assert_refuses(&[file], &[F64; 2], "", &["line 2", "`RN`", "--columns 2,3"]);
}

#[test]
fn glibcs_generated_tests() {
    let file: &[u8] = b"sq 3\n= sq upward binary32 0x3p+0 : 0xap+0 : inexact-ok\n= sq tonearest binary32 0x3p+0 : 0x9p+0 :\n\
        = sq tonearest binary64 0x3p+0 : 0x9p+0 :\nsq -max\n= sq tonearest binary32 -0x8p+120 : plus_infty : overflow\n";
    assert_reads(&[file], &[F32; 2], "--columns 5,7 --where tonearest,binary32", &[3.0, 9.0, -2f64.powi(123), INF]);
    assert_refuses(&[file], &[F32; 2], "", &["line 2", "--columns 5,7"]);
    assert_refuses(&[file], &[F32; 2], "--columns 5,7", &["line 5", "--where"]);
}

#[test]
fn boosts_tables() {
    let file: &[u8] = b"// Copyright\n#ifndef SC_\n#  define SC_(x) cast(x)\n#endif\n\
        static const std::array<std::array<T, 3>, 2> data = {{\n  {{ SC_(2.0), SC_(0.25e1), SC_(-0.5) }}, \n\
        { { SC_(3), SC_(1e1), SC_(0.125) } }\n  }};\n#undef SC_\n";
    assert_reads(&[file], &[I32, F64, F64], "", &[2.0, 2.5, -0.5, 3.0, 10.0, 0.125]);
    assert_reads(&[file], &[F64; 2], "--columns 2,3", &[2.5, -0.5, 10.0, 0.125]);
    assert_refuses(&[file], &[F64; 2], "", &["line 6", "3 cells", "--columns"]);
}

#[test]
fn worst_case_files() {
    let file: &[u8] = b"# hard; cases\r0x1.8p1,-0x1p-1 # 44 bits, or so\r+snan,-snan\r+inf,-0x0\r\r+0 -0x1.8#end";
    assert_reads(&[file], &[F64; 2], "", &[3.0, -0.5, f64::NAN, f64::NAN, INF, -0.0, 0.0, -1.5]);
    assert_eq!(value::parse(F32, "+snan").unwrap() & 0xffc0_0000, 0x7f80_0000);
    assert_refuses(&[b"1 2\r\n\r3 4\r5 -0x1\r"], &[F64; 2], "", &["line 4", "value 2", "`p0`"]);
    assert_refuses(&[b"1 2\n3 1.#INF\n"], &[F64; 2], "", &["line 2", "`1.#INF`"]);
}

#[test]
fn a_bad_first_row_is_no_header() {
    for file in [
        "l.5,2\n3,4\n",
        "x,y\nNA,2\n3,4\n",
        "1.5,two\n3,4\n",
        "?,2\n?,3\n3,4\n",
        "l.5,2\n",
        "−1,−2\n3,4\n",
        "(1),(2)\n3,4\n",
        "#N/A,2\n3,4\n",
    ] {
        assert_refuses(&[file.as_bytes()], &[F32; 2], "", &["line", "value"]);
    }
    for file in ["Run 2\n3,4\n", "Run 2\nx y\n3 4\n", "Run 2\n\n3 4\n", "Run 2 of 5\n3 4\n", "Results table\n3 4\n"] {
        assert_reads(&[file.as_bytes()], &[F32; 2], "", &[3.0, 4.0]);
    }
}

#[test]
fn a_header_chooses_the_columns_and_may_not_contradict_them() {
    for header in ["output,input", "# y x", "Result;Argument", "exp(x),x"] {
        assert_refuses(&[format!("{header}\n4,2\n").as_bytes()], &[F32; 2], "", &["line 1", "--columns"]);
    }
    assert_refuses(&[b"result,x,y\n8,2,3\n"], &[F32; 3], "", &["`--columns x,y,result`"]);
    assert_reads(&[b"y,x,result\n8,2,3\n"], &[F32; 3], "", &[8.0, 2.0, 3.0]);
    assert_reads(&[b"# y x\n4 2\n"], &[F32; 2], "--columns x,y", &[2.0, 4.0]);
    assert_reads(&[b"\tGPU\tInput\n0\t4\t2\n"], &[F32; 2], "--columns input,GPU", &[2.0, 4.0]);
    assert_reads(&[b"name,x,y\n\"a, #1\",2,4\n"], &[F32; 2], "--columns x,y", &[2.0, 4.0]);
    assert_refuses(&[b"x,y\n1,5,4,25\n"], &[F32; 2], "--columns x,y", &["line 2", "decimal comma"]);
    assert_refuses(&[b"1,2\n"], &[F32; 2], "--columns x,y", &["no header"]);
    assert_refuses(&[b"1,2\n"], &[F32; 2], "--columns 1,3", &["line 1", "column 3"]);
}

#[test]
fn short_decimals_are_pointed_out() {
    let notes = |file: &str, kind| read(&[file.as_bytes()], &[kind; 2], "").unwrap().1;
    assert!(notes("0.5 1.64872\n", F32).contains("value 2 has at most 6 digits"));
    assert!(notes("10.500000 36315.503906\n", F32).contains("6 decimal places"));
    assert!(notes("0.5 1.64872127070013\n", F64).contains("needs 17 digits"));
    assert_eq!(notes("0.5 1.6487212\n", F32) + &notes("0.5 0x1.a61298p+0\n", F32), "");
}

#[test]
fn the_earliest_fault_of_a_long_file_is_named() {
    let line = |row| if row % 30_000 == 29_999 { "1 ?\n" } else { "1 2\n" };
    assert_refuses(&[(0..100_000).map(line).collect::<String>().as_bytes()], &[F32; 2], "", &["line 30000:"]);
}

fn npy(descr: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{:117}\n", format!("{{'descr': {descr}, 'fortran_order': {order}, 'shape': ({shape}), }}"));
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

fn singles(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|x| x.to_le_bytes()).collect()
}

#[test]
fn arrays_in_every_order() {
    let expected = [1.0, 10.0, 2.0, 20.0, 3.0, 30.0];
    let (by_row, by_column) = (singles(&expected.map(|x| x as f32)), singles(&[1.0, 2.0, 3.0, 10.0, 20.0, 30.0]));
    let big: Vec<u8> = expected.iter().flat_map(|&x| f64::to_be_bytes(x)).collect();
    let (x, y) = by_column.split_at(12);
    let tables = [
        npy("'<f4'", false, "3, 2", &by_row),
        npy("'<f4'", true, "3, 2", &by_column),
        npy("'<f4'", false, "2, 3", &by_column),
        npy("'<f4'", true, "2, 3", &by_row),
        npy("'>f8'", false, "3, 2", &big),
        npy("[('x', '<f4'), ('y', '<f4')]", false, "3,", &by_row),
    ];
    tables.iter().for_each(|table| assert_reads(&[table], &[F32; 2], "", &expected));
    assert_reads(&[&tables[5]], &[F32; 2], "--columns y,x", &[10.0, 1.0, 20.0, 2.0, 30.0, 3.0]);
    assert_reads(&[&npy("'<f4'", false, "3,", x), &npy("'<u4'", false, "3, 1", y)], &[F32; 2], "", &expected);
    assert_reads(
        &[&tables[0], &npy("'<f4'", false, "3,", x)],
        &[I32, F32, F32],
        "",
        &[1.0, 10.0, 1.0, 2.0, 20.0, 2.0, 3.0, 30.0, 3.0],
    );
    assert_reads(&[&npy("'|V2'", false, "1, 2", &[0x80, 0x3f, 0x20, 0x41])], &[Bf16; 2], "", &[1.0, 10.0]);
    assert_reads(&[&by_row], &[F32; 2], "--raw f32", &expected);
    assert_reads(&[x, y], &[F32; 2], "--raw f32", &expected);
    assert_reads(&[&big], &[F64; 2], "--raw f64be", &expected);
    assert_reads(&[&by_row], &[F32; 2], "--raw f32,f32,f32 --columns 3,1", &[2.0, 1.0, 30.0, 20.0]);
    assert_reads(&[b"1\n2\n3\n", b"y\n10\n20\n30\n"], &[F32; 2], "", &expected);
}

#[test]
fn faulty_arrays_are_named() {
    let data = singles(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    let array = |is_fortran, shape| npy("'<f4'", is_fortran, shape, &data);
    let refuses = |files: &[&[u8]], options, part| assert_refuses(files, &[F32; 2], options, &[part]);
    refuses(&[&array(false, "6,"), &array(false, "5,")], "", "different shapes");
    refuses(&[&array(false, "2, 3"), &array(true, "2, 3")], "", "Fortran");
    refuses(&[&array(false, "4, 2")], "", "ends before");
    refuses(&[&array(false, "0, 2")], "", "no rows");
    refuses(&[&array(false, "6,")], "", "other files");
    refuses(&[&array(false, "1, 3")], "", "--columns");
    refuses(&[&array(false, "6,"), b"1\n"], "", "not a .npy");
    refuses(&[&npy("'<c8'", false, "1, 2", &data)], "", "<c8");
    refuses(
        &[&npy("'<f8'", false, "1, 2", &[0.1f64.to_le_bytes(); 2].concat())],
        "",
        "row 1, value 1: the f64 0.1 is no value of f32",
    );
    refuses(&[&npy("[('y', '<f4'), ('x', '<f4')]", false, "3,", &data)], "", "--columns x,y");
    refuses(&[&data[..20]], "--raw f32", "within a row");
    refuses(&[&data, &data[..8]], "--raw f32", "different numbers of rows");
    refuses(&[&data], "", "--raw");
}

#[test]
fn a_header_beyond_the_limits_is_refused_unparsed() {
    let refuses = |file: &[u8], part| assert_refuses(&[file], &[F32; 2], "", &[part]);
    let nested = |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    refuses(b"\x93NUMPY\x02\x00\xff\xff\xff\xff{", "4294967295 bytes, and the limit is 10000");
    refuses(b"\x93NUMPY\x01\x00\x76\x00{", "ends within its header");
    refuses(b"\x93NUMPY\x01", "ends within its header");
    refuses(&npy("'<f4'", false, &nested("(", ")", 30_000), &[]), "the limit is 10000");
    refuses(&npy("'<f4'", false, &nested("(", ")", 4000), &[]), "more than 6 brackets");
    refuses(&npy(&nested("[", "]", 25), false, "1,", &[]), "more than 6 brackets");
    refuses(&npy(&nested(r"['\']', ", "]", 25), false, "1,", &[]), "more than 6 brackets");
    refuses(&npy(&nested("{", "}", 4), false, "1,", &[]), "within another");
    for hider in [r"'\N{'}'", "'''a'b'''"] {
        refuses(&npy(&format!("[{hider}, {}]", nested("[", "]", 25)), false, "1,", &[]), "form of string");
    }
    refuses(&npy("'<f4'", false, "4294967296, 4294967297", &[]), "that of no array");

    // Brackets in a name do not count, and the deepest header that is allowed can be read.
    let descr = "[('x (((((((', '<f4'), ('y', '<f4'), ('more', [('z', '<f4', (1,))])]";
    assert_reads(&[&npy(descr, false, "1,", &singles(&[1.0, 2.0, 3.0]))], &[F32; 2], "--columns 1,2", &[1.0, 2.0]);
}
