//! Instructions that read other lanes of the warp.

use super::{Atomic, Opcode};
use crate::float::Format;
use crate::lanes::{self, Lanes, Mask};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Collective {
    /// `bar.warp.sync`.
    Synchronize,
    Shuffle(Shuffle),
    All,
    Any,
    Uniform,
    Ballot,
    MatchAny(Type),
    MatchAll(Type),
    Reduce(Atomic, Type),
    /// `redux.sync` of `f32`.
    Extremum {
        is_max: bool,
        of_magnitudes: bool,
        keeps_nan: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shuffle {
    Up,
    Down,
    Butterfly,
    Index,
}

impl Collective {
    pub fn decode(opcode: &mut Opcode) -> Option<Self> {
        use Shuffle::{Butterfly, Down, Index, Up};
        if !opcode.flag("sync") {
            return None;
        }
        if opcode.name == "bar" {
            return Some(Self::Synchronize);
        }
        if opcode.name == "redux" && opcode.flag("f32") {
            let is_max = opcode.choice(&[("min", false), ("max", true)])?;
            return Some(Self::Extremum { is_max, of_magnitudes: opcode.flag("abs"), keeps_nan: opcode.flag("NaN") });
        }
        let ty = opcode.ty().filter(|ty| ty.format().is_none())?;
        match opcode.name {
            "shfl" => {
                opcode.choice(&[("up", Up), ("down", Down), ("bfly", Butterfly), ("idx", Index)]).map(Self::Shuffle)
            }
            "vote" => opcode.choice(&[
                ("all", Self::All),
                ("any", Self::Any),
                ("uni", Self::Uniform),
                ("ballot", Self::Ballot),
            ]),
            "match" => opcode.choice(&[("any", Self::MatchAny(ty)), ("all", Self::MatchAll(ty))]),
            "redux" if ty.bits == 32 => match Atomic::decode(opcode, ty)? {
                update @ (Atomic::Add | Atomic::Min | Atomic::Max | Atomic::Logic(_)) => Some(Self::Reduce(update, ty)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The number of source operands before the member mask.
    pub fn operands(self) -> usize {
        match self {
            Self::Synchronize => 0,
            Self::Shuffle(_) => 3,
            _ => 1,
        }
    }

    /// For a shuffle, the lane whose value `lane` gets.
    pub fn source_lane(self, lane: usize, [_, b, c]: &[Lanes; 3]) -> Option<usize> {
        let Self::Shuffle(shuffle) = self else { return None };
        Some(shuffle.source(lane as i32, b[lane] as i32, c[lane] as i32).unwrap_or(lane))
    }

    /// One lane's result and predicate, given the sources of every lane.
    pub fn apply(self, lane: usize, members: Mask, [values, b, c]: &[Lanes; 3]) -> [u64; 2] {
        let ballot = || lanes::truth(values) & members;
        let matching = |ty: Type| lanes::filter(members, |other| ty.truncate(values[other] ^ values[lane]) == 0);
        match self {
            Self::Synchronize => [0, 0],
            Self::Shuffle(shuffle) => {
                let source = shuffle.source(lane as i32, b[lane] as i32, c[lane] as i32);
                [values[source.unwrap_or(lane)], source.is_some().into()]
            }
            Self::All => [(ballot() == members).into(), 0],
            Self::Any => [(ballot() != 0).into(), 0],
            Self::Uniform => [(ballot() == members || ballot() == 0).into(), 0],
            Self::Ballot => [ballot().into(), 0],
            Self::MatchAny(ty) => [matching(ty).into(), 0],
            Self::MatchAll(ty) if matching(ty) == members => [members.into(), 1],
            Self::MatchAll(_) => [0, 0],
            Self::Reduce(update, ty) => {
                let terms = lanes::each(members).map(|member| values[member]);
                [terms.reduce(|total, term| update.apply(ty, [total, term, 0], false)).unwrap_or(0), 0]
            }
            Self::Extremum { is_max, of_magnitudes, keeps_nan } => {
                let terms = || lanes::each(members).map(|member| f32::from_bits(values[member] as u32));
                let numbers = terms().filter(|x| !x.is_nan()).map(|x| if of_magnitudes { x.abs() } else { x });
                let best = if is_max { numbers.max_by(f32::total_cmp) } else { numbers.min_by(f32::total_cmp) };
                let best = best.filter(|_| !(keeps_nan && terms().any(f32::is_nan)));
                [best.map_or(Format::F32.nan(), |x| x.to_bits().into()), 0]
            }
        }
    }
}

impl Shuffle {
    /// The lane that `lane` reads, unless that lies outside its segment.
    fn source(self, lane: i32, operand: i32, control: i32) -> Option<usize> {
        let (operand, clamp, segment) = (operand & 31, control & 31, control >> 8 & 31);
        let boundary = lane & segment | clamp & !segment;
        let source = match self {
            Self::Up => lane - operand,
            Self::Down => lane + operand,
            Self::Butterfly => lane ^ operand,
            Self::Index => lane & segment | operand & !segment,
        };
        let is_inside = if self == Self::Up { source >= boundary } else { source <= boundary };
        is_inside.then_some(source as usize)
    }
}
