//! Random straight-line kernels, judged by a vector clock for every thread and a search of all pairs of accesses.

use fastrand::Rng;
use ptx_sim::ErrorKind;

use crate::support::finding;

const BLOCK: usize = 128;
const THREADS: usize = 2 * BLOCK;

/// Its code, and what the threads of a block that meet have in common.
type Meeting = (&'static str, fn(usize) -> usize);

const MEETINGS: [Meeting; 6] = [
    ("bar.sync 0;", |_| 0),
    ("bar.warp.sync -1;", |thread| thread / 32),
    ("and.b32 c, %laneid, 24; shl.b32 c, 0xff, c; bar.warp.sync c;", |thread| thread / 8),
    ("and.b32 c, %laneid, 1; shl.b32 c, 0x55555555, c; bar.warp.sync c;", |thread| thread & !30),
    ("shr.u32 c, %warpid, 1; add.u32 c, c, 1; bar.sync c, 64;", |thread| thread / 64),
    ("and.b32 c, %warpid, 1; add.u32 c, c, 3; bar.sync c, 64;", |thread| thread & 32),
];

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Read,
    Write,
    Add,
}

#[derive(Clone)]
struct Access {
    thread: usize,
    time: u32,
    act: Act,
    bytes: std::ops::Range<usize>,
}

struct Kernel {
    is_shared: bool,
    body: String,
    clocks: Vec<[u32; THREADS]>,
    accesses: Vec<Access>,
}

impl Kernel {
    fn new(is_shared: bool) -> Self {
        let body = if is_shared {
            ".shared .align 16 .b8 x[2048]; mad.lo.u32 a, %tid.x, 16, x; st.shared.v2.u64 [a], {0, 0}; bar.sync 0;
            cvta.shared.u64 b, x;"
        } else {
            ".global .align 16 .b8 x[2048]; mov.u64 b, x;"
        };
        let clocks = Vec::from_iter((0..THREADS).map(|own| std::array::from_fn(|other| u32::from(own == other))));
        Self { is_shared, body: body.into(), clocks, accesses: Vec::new() }
    }

    fn meet(&mut self, (code, group): Meeting) {
        self.body += code;
        let mut joined = vec![[0; THREADS]; THREADS];
        let key = |thread: usize| thread / BLOCK * BLOCK + group(thread % BLOCK);
        for (thread, clock) in self.clocks.iter().enumerate() {
            joined[key(thread)].iter_mut().zip(clock).for_each(|(all, &time)| *all = time.max(*all));
        }
        for (thread, clock) in self.clocks.iter_mut().enumerate() {
            *clock = joined[key(thread)];
            clock[thread] += 1;
        }
    }

    /// An instruction by a run of threads, and its accesses.
    fn propose(&self, random: &mut Rng) -> (String, Vec<Access>) {
        let act = [Act::Read, Act::Read, Act::Write, Act::Add][random.usize(..4)];
        let width = if act == Act::Add { 4 } else { [1, 4, 4, 4, 4, 4, 8][random.usize(..7)] };
        let (stride, count) = (width * random.usize(..2), [1, 1, 8, 32, 64, 128][random.usize(..6)]);
        let count = if act == Act::Write && stride == 0 { 1 } else { count };
        let reach = [32, 64, BLOCK, BLOCK, THREADS][random.usize(..5)].max(count);
        let (first, start) = (count * random.usize(..reach / count), [0, 0, 8, 128][random.usize(..4)]);
        let access = match act {
            Act::Read => format!("ld.u{} c, [a+{start}]", 8 * width),
            Act::Write => format!("st.u{} [a+{start}], 1", 8 * width),
            Act::Add => format!("red.add.u32 [a+{start}], 1"),
        };
        let code =
            format!("\nsub.u32 a, t, {first}; setp.lt.u32 p, a, {count}; mad.wide.u32 a, a, {stride}, b; @p {access};");
        let access = |thread: usize| {
            let start = start + stride * (thread - first) + if self.is_shared { thread / BLOCK * 2048 } else { 0 };
            Access { thread, time: self.clocks[thread][thread], act, bytes: start..start + width }
        };
        (code, (first..first + count).map(access).collect())
    }

    fn races_with(&self, new: &Access) -> bool {
        self.accesses.iter().any(|old| {
            let overlaps = old.bytes.start < new.bytes.end && new.bytes.start < old.bytes.end;
            overlaps && (old.act != new.act || new.act == Act::Write) && old.time > self.clocks[new.thread][old.thread]
        })
    }
}

/// Each kernel grows without a race, and is also run with each of a few instructions that would give it one.
#[test]
fn random_kernels_agree_with_vector_clocks() {
    let (mut random, mut racy) = (Rng::with_seed(3), 0);
    for round in 0..150 {
        let mut kernel = Kernel::new(round % 2 == 0);
        for _ in 0..40 {
            if random.usize(..3) == 0 {
                let rarely_all = usize::from(random.bool());
                kernel.meet(MEETINGS[random.usize(rarely_all..MEETINGS.len())]);
                continue;
            }
            let (code, accesses) = kernel.propose(&mut random);
            // A race of few threads is the easier to lose.
            match accesses.iter().filter(|access| kernel.races_with(access)).count() {
                0 => (kernel.body, kernel.accesses) = (kernel.body + &code, [kernel.accesses, accesses].concat()),
                1..=8 => {
                    let body = kernel.body.clone() + &code;
                    let found = finding(&body, 2, BLOCK as u32);
                    assert!(found.is_some_and(|error| matches!(error.kind(), ErrorKind::DataRace(_))), "{body}");
                    racy += 1;
                }
                _ => {}
            }
        }
        assert_eq!(finding(&kernel.body, 2, BLOCK as u32), None, "{}", kernel.body);
    }
    assert!(racy > 500, "only {racy} kernels had a race");
}
