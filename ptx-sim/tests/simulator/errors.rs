//! Every failure says what happened, and where.

use ptx_sim::{ErrorKind, Launch, Memory, Module, limits};

use crate::support::{kernel, launch};

fn message(text: &str) -> String {
    launch(text, &Launch { step_limit: 10_000, ..Launch::linear(64, 64) }).unwrap_err().to_string()
}

#[test]
fn faults_name_their_line() {
    for (body, cause) in [
        ("frobnicate.b32 d, a;", "unknown instruction `frobnicate.b32`"),
        ("add.rn.odd.f32 d, a, b;", "unknown instruction `add.rn.odd.f32`"),
        ("add.s32 d, a;", "wrong number of operands for `add.s32`"),
        ("add.s32 d, a b;", "expected `;`, found `b`"),
        ("mov.b32 d, %r9;", "`%r9` is not declared"),
        ("{ inner: } bra inner;", "`inner` is not declared"),
        ("ld.u32 d, [0];", "bad address: cannot read 4 bytes at 0x0 (near null)"),
        ("st.u64 [slot+512], d;", "bad address: cannot write 8 bytes"),
        ("ld.v2.u32 {a, b}, [base+4];", "misaligned address"),
        (".const .u32 x[2]; .const .u32 y; ld.const.u32 d, [x+8];", "bad address: cannot read 4 bytes"),
        (".const .u32 x; st.u32 [x], 1;", "bad address: cannot write 4 bytes"),
        (".local .u32 x; ld.local.u32 d, [x+4];", "bad address: cannot read 4 bytes"),
        (".shared .u32 x; cvta.shared.u64 a, x; ld.global.u32 d, [a];", "bad address: cannot read 4 bytes"),
        ("setp.eq.u32 p, t, 37; @p trap;", "trap in thread [37, 0, 0] of block [0, 0, 0]"),
        ("trap; // ptx-sim: too warm", "trap in thread [0, 0, 0] of block [0, 0, 0]: too warm"),
        ("add.f32 d, a, 1;", "expected a float"),
        (".global .f64 x = 1;", "expected a float"),
        ("st.u32 [slot], 1.0;", "expected an integer"),
        ("bar.sync 0, 48;", "a barrier counts whole warps, not 48 threads"),
        ("bar.sync %warpid;", "deadlock"),
        ("bar.warp.sync 1;", "lane 1 is not in its own member mask"),
        ("forever: bra forever;", "runaway loop: a warp passed the step limit of 10000 instructions"),
        ("list: .branchtargets only; only: brx.idx t, list;", "no branch target 1"),
        (".reg .b32 %r<4000000000>;", "too many registers"),
        (".local .b64 x[0xffffffffffffffff];", "too many bytes of local memory"),
        (".shared .b8 x[1000000];", "too many bytes of shared memory"),
        (".global .b8 x[1000000000000];", "too many bytes of variables"),
        (&"{".repeat(100), "too many nested blocks"),
    ] {
        let message = message(&kernel(&format!("\n{body}")));
        assert!(message.starts_with(&format!("line 2: {cause}")), "{body} gave: {message}");
    }
}

#[test]
fn bad_calls_are_caught_when_they_are_made() {
    let calling = |function: &str| {
        let message = message(&format!("{function}\n{}", kernel("call f;")));
        message.strip_suffix(", in thread [0, 0, 0] of block [0, 0, 0]").unwrap().to_owned()
    };
    assert_eq!(calling(".extern .func f();"), "line 2: call to `f`, which the module does not define");
    assert_eq!(calling(".func f(.param .b32 x) {}"), "line 2: the call's parameters do not match those of `f`");
    assert_eq!(calling(".func f() { call f; }"), "line 1: too many nested calls: the limit is 256");
}

#[test]
fn another_modules_variable_may_be_declared_but_not_used() {
    for declaration in [".extern .global .u32 x[4];", ".extern .const .u32 x[];", ".extern .global .u32 y, x;"] {
        let using = |body: &str| format!("{declaration} {}", kernel(body));
        launch(&using("mov.u64 a, x;"), &Launch::linear(1, 1)).unwrap();
        for access in ["ld.u32 d, [x];", "st.u32 [x], 1;", "red.add.u32 [x], 1;"] {
            let message = message(&using(access));
            assert!(message.contains("at variable `x`, which the module does not define"), "{access} gave: {message}");
        }
    }
}

#[test]
fn faults_name_their_thread_and_place() {
    for (body, place) in [
        ("@p st.u32 [base+1024], 0;", ", at offset 1024 of buffer 0 (1024 bytes)"),
        ("@p ld.u32 a, [base+-4];", "(global memory), at offset -4 of buffer 0 (1024 bytes)"),
        ("@p red.add.u32 [base+2], 1;", ", at offset 2 of buffer 0 (1024 bytes)"),
        (".const .u32 table[2]; @p ld.u32 a, [table+8];", ", at offset 8 of variable `table` (8 bytes)"),
        (".shared .u32 tile[4]; @p ld.u32 a, [tile+-4];", ", at offset -4 of shared array `tile` (16 bytes)"),
        (".local .u32 x; @p st.u32 [x+100], 0;", ", at offset 108 of the thread's stack"),
        ("@p bar.warp.sync 1;", "its own member mask"),
        ("forever: @p bra forever;", "instructions"),
    ] {
        let options = Launch { step_limit: 100, ..Launch::linear(128, 64) };
        let error = launch(&kernel(&format!("setp.eq.u32 p, t, 101; {body}")), &options).unwrap_err();
        assert!(error.to_string().ends_with(&format!("{place}, in thread [37, 0, 0] of block [1, 0, 0]")), "{error}");
        assert_eq!((error.thread(), error.block()), (Some([37, 0, 0]), Some([1, 0, 0])));
        assert_eq!(format!("{error:?}"), error.to_string(), "`?` in `main` prints the `Debug` form");
    }
}

#[test]
fn an_unknown_kernel_lists_the_likeliest_of_many() {
    let text: String = (0..100).map(|index| format!(".entry k{index}() {{}}")).collect();
    let error =
        Module::parse(&text).unwrap().launch("k77f", &Launch::linear(1, 1), &[], &mut Memory::new()).unwrap_err();
    assert!(error.to_string().starts_with("the module has no kernel `k77f`; it has `k77`, `k7`, "), "{error}");
    assert!(error.to_string().ends_with(" and 80 more"), "{error}");
    assert_eq!(error, ErrorKind::UnknownKernel("k77f".into()).into());
}

#[test]
fn oversized_text_is_refused() {
    assert_eq!(message(&" ".repeat(limits::TEXT_BYTES + 1)), "too many bytes of PTX: the limit is 67108864");
}

#[test]
fn bad_launches_and_downloads_are_refused() {
    let (module, mut memory) = (Module::parse(&kernel("")).unwrap(), Memory::new());
    let mut refusal = |kernel, block, params: &[u64]| {
        module.launch(kernel, &Launch::linear(1, block), params, &mut memory).unwrap_err().to_string()
    };
    assert_eq!(refusal("other", 1, &[0]), "the module has no kernel `other`; it has `test`");
    assert_eq!(refusal("test", 1, &[]), "bad launch: 0 parameters were given, but `test` takes 1");
    assert_eq!(refusal("test", 0, &[0]), "bad launch: a block has no threads");
    assert_eq!(refusal("test", 1025, &[0]), "too many threads in a block: the limit is 1024");
    let buffer = memory.upload(&[1u16, 2, 3]);
    assert_eq!(memory.download::<u16>(buffer + 2, 2).unwrap(), [2, 3]);
    assert!(memory.download::<u16>(buffer + 2, 3).is_err() && memory.download::<u16>(buffer, usize::MAX).is_err());
}

#[test]
fn modules_and_errors_cross_threads() {
    let module = Module::parse(&kernel("trap;")).unwrap();
    let run = || module.launch("test", &Launch::linear(1, 1), &[0], &mut Memory::new());
    let outcome = std::thread::scope(|scope| scope.spawn(run).join().unwrap());
    assert_eq!(outcome.unwrap_err().line(), Some(1));
}

#[test]
fn lines_that_end_in_cr_alone_are_named_if_a_comment_hides_them() {
    let text = format!("// A remark.\n{}", kernel("ret;"));
    launch(&text.replace('\n', "\r\n"), &Launch::linear(1, 1)).unwrap();
    assert!(message(&text.replace('\n', "\r")).starts_with("line 1: the lines end in CR alone"));
}
