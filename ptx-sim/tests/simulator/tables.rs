//! The trace of a kernel's reads of tables.

use ptx_sim::{Launch, Memory, Module};

#[test]
fn the_trace_has_each_lanes_address_in_a_table_and_no_other_load() {
    let module = Module::parse(
        ".global .align 16 .b8 table[64];
        .entry read(.param .u64 buffer) {
            .reg .b64 %address, %base; .reg .b32 %lane, %a, %b; .reg .pred %wanted;
            ld.param.u64 %address, [buffer];
            ld.global.u32 %a, [%address];
            mov.u32 %lane, %tid.x; setp.lt.u32 %wanted, %lane, 3;
            mov.u64 %base, table; mad.wide.u32 %address, %lane, 16, %base;
            @%wanted ld.global.nc.v2.u32 {%a, %b}, [%address];
        }",
    )
    .unwrap();
    let mut memory = Memory::new();
    let buffer = memory.upload(&[0u32]);
    let (_, reads) = module.trace_tables("read", &Launch::linear(32, 32), &[buffer], &mut memory).unwrap();
    let [read] = &reads[..] else { panic!("{reads:?}") };
    let offsets = read.addresses.map(|address| Some(address? - read.addresses[0]?));
    assert_eq!((read.line, read.bytes), (8, 8));
    assert_eq!(offsets[..4], [Some(0), Some(16), Some(32), None]);
    assert_eq!(offsets.iter().flatten().count(), 3);
}
