//! Typed arguments, and the mistakes that words invite.

use half::f16;
use ptx_sim::{Arguments, Launch, Memory, Module, ParameterType, Struct};

/// Gives the kernel a second parameter, and returns the eight bytes of it that `load` picks, or the refusal.
fn pass(parameter: &str, load: &str, arguments: impl FnOnce(u64) -> Box<dyn Arguments>) -> Result<u64, String> {
    let text = format!(
        ".entry k(.param .u64 out, .param {parameter}) {{ .reg .b64 at, value;
        ld.param.u64 at, [out]; ld.param.{load}; st.b64 [at], value; }}"
    );
    let (module, mut memory) = (Module::parse(&text).unwrap(), Memory::new());
    let out = memory.upload(&[0u64]);
    module.launch("k", &Launch::linear(1, 1), &*arguments(out), &mut memory).map_err(|error| error.to_string())?;
    Ok(memory.download(out, 1).unwrap()[0])
}

fn scalar(ty: &str, value: impl ptx_sim::Argument + 'static) -> Result<u64, String> {
    pass(&format!(".{ty} x"), &format!("{ty} value, [x]"), |out| Box::new((out, value)))
}

fn word(ty: &str, word: u64) -> Result<u64, String> {
    pass(&format!(".{ty} x"), &format!("{ty} value, [x]"), |out| Box::new([out, word]))
}

#[test]
fn values_of_the_right_type_arrive() {
    assert_eq!(scalar("f32", 2.0f32), Ok(0x4000_0000));
    assert_eq!(scalar("f32", f32::from_bits(2)), Ok(2));
    assert_eq!(scalar("b32", 2.0f32), Ok(0x4000_0000));
    assert_eq!(scalar("f64", -2.0), Ok(0xc000 << 48));
    assert_eq!(scalar("u32", -1), Ok(0xffff_ffff));
    assert_eq!(scalar("u64", 7usize), Ok(7));
    assert_eq!(scalar("u16", f16::ONE), Ok(0x3c00));
    assert_eq!(scalar("u8", true), Ok(1));
}

#[test]
fn values_of_another_type_are_refused() {
    let refusal = "bad launch: argument 1 is `f64`, of 8 bytes, but `k` takes a float of 4 there";
    assert_eq!(scalar("f32", 2.0), Err(refusal.into()));
    for outcome in [scalar("f32", 2), scalar("f64", 2.0f32 as u64), scalar("u32", 2.0f32), scalar("u64", 2)] {
        assert!(outcome.unwrap_err().starts_with("bad launch: argument 1 is"));
    }
    let outcome = pass(".u32 x", "u32 value, [x]", |out| Box::new((out,)));
    assert_eq!(outcome, Err("bad launch: 1 parameters were given, but `k` takes 2".into()));
}

#[test]
fn structs_have_the_layout_of_c() {
    let field =
        |load| pass(".align 8 .b8 x[24]", load, |out| Box::new((out, Struct((1u8, Struct((2u16, 3u8)), 4u64, 5u32)))));
    let loads = ["u8 value, [x]", "u16 value, [x+2]", "u8 value, [x+4]", "u64 value, [x+8]", "u32 value, [x+16]"];
    assert_eq!(loads.map(field), [1, 2, 3, 4, 5].map(Ok));
    assert_eq!(pass(".align 4 .b8 x[12]", "u32 value, [x+8]", |out| Box::new((out, [1.0f32, 2.0, -0.0]))), Ok(1 << 31));
    assert!(pass(".align 4 .b8 x[12]", "u32 value, [x]", |out| Box::new((out, [1u32, 2]))).is_err());
}

#[test]
fn a_caller_can_read_the_types_and_pass_bytes() {
    let text = ".entry k(.param .u64 out, .param .f32 x, .param .b16 y, .param .align 4 .b8 z[12]) {
        .reg .b64 at; .reg .b32 value; ld.param.u64 at, [out]; ld.param.b32 value, [z+8]; st.b32 [at], value; }";
    let (module, mut memory) = (Module::parse(text).unwrap(), Memory::new());
    let types =
        [ParameterType::Integer(8), ParameterType::Float(4), ParameterType::Untyped(2), ParameterType::Untyped(12)];
    assert_eq!(module.parameter_types("k").unwrap(), types);
    let out = memory.upload(&[0u8; 4]);
    let mut bytes = [out.to_le_bytes().to_vec(), vec![0; 4], vec![0; 2], Vec::from_iter(0..12)];
    module.launch("k", &Launch::linear(1, 1), &bytes[..], &mut memory).unwrap();
    assert_eq!(memory.download::<u8>(out, 4).unwrap(), [8, 9, 10, 11]);
    bytes[2].push(0);
    assert!(module.launch("k", &Launch::linear(1, 1), &bytes[..], &mut memory).is_err());
}

#[test]
fn a_word_for_a_float_is_its_bits_and_never_an_integer() {
    for x in [0.0, -0.0, 0.5, -2.0, f32::MIN_POSITIVE, f32::INFINITY, f32::NAN, -f32::NAN] {
        assert_eq!(word("f32", x.to_bits().into()), Ok(x.to_bits().into()));
        assert_eq!(word("f32", x.to_bits() as i32 as u64), Ok(x.to_bits().into()));
        assert_eq!(word("f64", f64::from(x).to_bits()), Ok(f64::from(x).to_bits()));
    }
    let refusal = "bad launch: `params[1]` is the integer 2, but `k` takes an f32 there: \
        pass a tuple of typed values, such as `&(data, 2.0f32)`";
    assert_eq!(word("f32", 2.0f32 as u64), Err(refusal.into()));
    for (ty, mistake) in [("f32", -3i32 as u64), ("f64", 1e12 as u64), ("f64", 2f32.to_bits().into())] {
        assert!(word(ty, mistake).unwrap_err().contains("is the integer"), "{mistake:#x}");
    }
}
