//! The generator beside cuRAND. `imf/tests/random` has the distributions.

use device_host::cost::{Class, RandomKernels};
use device_host::{Candidate, accuracy, catalogue};
use imf::random::Generator;
use ptx_sim::{Launch, Memory, Module};

#[test]
fn the_words_are_curands_from_any_seed_subsequence_and_offset() {
    const THREADS: usize = 256;
    // Beside a carry into the counter's second word, and far from it.
    let offsets = [0, (1 << 34) - 9, 1 << 40, u64::MAX - 64];
    let rng = &mut fastrand::Rng::with_seed(0);
    let start =
        |index: usize| [rng.u64(..), rng.u64(..) >> rng.u32(..64), offsets[index % 4] + rng.u64(..12), 0, 0, 0, 0, 0];
    let (starts, mut memory) = (Vec::from_iter((0..THREADS).map(start)), Memory::new());
    let place = memory.upload(&starts);
    let module = Module::parse(RandomKernels::curand(Class::H100).unwrap().ptx()).unwrap();
    module.launch("first_words", &Launch::linear(THREADS as u32, 32), &[place], &mut memory).unwrap();
    for row in memory.download::<[u64; 8]>(place, THREADS).unwrap() {
        let ours = Vec::from_iter(Generator::new(row[0], row[1]).words(row[2]).take(10));
        assert_eq!(ours, bytemuck::cast_slice::<u64, u32>(&row[3..]), "{:x?}", &row[..3]);
    }
}

#[test]
fn a_search_over_words_finds_an_error_that_only_a_tail_has() {
    let function = catalogue::find("random::exponential").unwrap();
    let is_spoilt = |word: u64| word >> 44 == 0xf_ffff && word % 64 == 7;
    let spoilt = |word| f64::from_bits(imf::random::exponential(word).to_bits() + 3 * u64::from(is_spoilt(word)));
    let (candidate, rng) = (Candidate::new(function.name, spoilt).unwrap(), &mut fastrand::Rng::with_seed(0));
    let found = accuracy::search(function, &candidate, 1, <_>::default(), rng, &|_| ()).unwrap();
    assert!(!found.passes(function) && is_spoilt(found.worst[0]), "{:x?}", found.worst);
}
