/// Operations on whole integers.
#[doc(hidden)]
#[macro_export]
macro_rules! integer_rows {
    ($to:tt) => {
        $crate::rows! { $to base;
            abs(i32) -> i32 [slice] { exact(|x| i128::from(x).abs() as i32).cuda("abs") }
            llabs(i64) -> i64 [slice] { exact(|x| i128::from(x).abs() as i64).cuda("llabs") }
            min(i32, i32) -> i32 [slice] { exact(|x, y| if x < y { x } else { y }).cuda("min") }
            max(i32, i32) -> i32 [slice] { exact(|x, y| if x > y { x } else { y }).cuda("max") }
            umin(u32, u32) -> u32 [slice] { exact(|x, y| if x < y { x } else { y }).cuda("umin") }
            umax(u32, u32) -> u32 [slice] { exact(|x, y| if x > y { x } else { y }).cuda("umax") }
            llmin(i64, i64) -> i64 [slice] { exact(|x, y| if x < y { x } else { y }).cuda("llmin") }
            llmax(i64, i64) -> i64 [slice] { exact(|x, y| if x > y { x } else { y }).cuda("llmax") }
            ullmin(u64, u64) -> u64 [slice] { exact(|x, y| if x < y { x } else { y }).cuda("ullmin") }
            ullmax(u64, u64) -> u64 [slice] { exact(|x, y| if x > y { x } else { y }).cuda("ullmax") }
            hadd(i32, i32) -> i32 [slice] { exact(|x, y| (i64::from(x) + i64::from(y)).div_euclid(2) as i32).cuda("__hadd") }
        }
        $crate::rows! { $to integer;
            labs(i64) -> i64 [slice] { exact(|x| i128::from(x).abs() as i64).cuda("labs") }
            uhadd(u32, u32) -> u32 [slice] { exact(|x, y| ((u64::from(x) + u64::from(y)) / 2) as u32).cuda("__uhadd") }
            rhadd(i32, i32) -> i32 [slice] {
                exact(|x, y| (i64::from(x) + i64::from(y) + 1).div_euclid(2) as i32).cuda("__rhadd")
            }
            urhadd(u32, u32) -> u32 [slice] { exact(|x, y| (u64::from(x) + u64::from(y)).div_ceil(2) as u32).cuda("__urhadd") }
            add_sat(i32, i32) -> i32 [slice] { exact(|x, y| integer::clamp_i32(i64::from(x) + i64::from(y))) }
            sub_sat(i32, i32) -> i32 [slice] { exact(|x, y| integer::clamp_i32(i64::from(x) - i64::from(y))) }
            sad(i32, i32, u32) -> u32 [slice] { exact(integer::sad).cuda("__sad") }
            usad(u32, u32, u32) -> u32 [slice] { exact(integer::sad).cuda("__usad") }
            mul24(i32, i32) -> i32 [slice] {
                exact(|x, y| (integer::wrap(x.into(), 24) * integer::wrap(y.into(), 24)) as i32).cuda("__mul24")
            }
            umul24(u32, u32) -> u32 [slice] {
                exact(|x, y| (u64::from(x % (1 << 24)) * u64::from(y % (1 << 24))) as u32).cuda("__umul24")
            }
            mulhi(i32, i32) -> i32 [slice] { exact(integer::high_product).cuda("__mulhi") }
            umulhi(u32, u32) -> u32 [slice] { exact(integer::high_product).cuda("__umulhi") }
            mul64hi(i64, i64) -> i64 [slice] { exact(integer::high_product).cuda("__mul64hi") }
            umul64hi(u64, u64) -> u64 [slice] { exact(integer::high_product).cuda("__umul64hi") }

            brev(u32) -> u32 [slice] { exact(integer::reverse).cuda("__brev") }
            brevll(u64) -> u64 [slice] { exact(integer::reverse).cuda("__brevll") }
            popc(u32) -> i32 [slice] { exact(integer::population).cuda("__popc") }
            popcll(u64) -> i32 [slice] { exact(integer::population).cuda("__popcll") }
            clz(i32) -> i32 [slice] { exact(integer::leading_zeros).cuda("__clz") }
            clzll(i64) -> i32 [slice] { exact(integer::leading_zeros).cuda("__clzll") }
            ffs(i32) -> i32 [slice] { exact(integer::first_set).cuda("__ffs") }
            ffsll(i64) -> i32 [slice] { exact(integer::first_set).cuda("__ffsll") }
            byte_perm(u32, u32, u32) -> u32 [slice] { exact(integer::byte_perm).cuda("__byte_perm") }
            funnelshift_l(u32, u32, u32) -> u32 [slice] {
                exact(|low, high, n| integer::window(low, high, 32 - n % 32)).cuda("__funnelshift_l")
            }
            funnelshift_lc(u32, u32, u32) -> u32 [slice] {
                exact(|low, high, n| integer::window(low, high, 32 - n.min(32))).cuda("__funnelshift_lc")
            }
            funnelshift_r(u32, u32, u32) -> u32 [slice] {
                exact(|low, high, n| integer::window(low, high, n % 32)).cuda("__funnelshift_r")
            }
            funnelshift_rc(u32, u32, u32) -> u32 [slice] {
                exact(|low, high, n| integer::window(low, high, n.min(32))).cuda("__funnelshift_rc")
            }

            dp4a_s32(i32, i32, i32) -> i32 [slice] { exact(integer::dot::<i8, i8, 0, _>).cuda("__dp4a") }
            dp2a_lo_s32(i32, i32, i32) -> i32 [slice] { exact(integer::dot::<i16, i8, 0, _>).cuda("__dp2a_lo") }
            dp2a_hi_s32(i32, i32, i32) -> i32 [slice] { exact(integer::dot::<i16, i8, 2, _>).cuda("__dp2a_hi") }
            dp4a_u32(u32, u32, u32) -> u32 [slice] { exact(integer::dot::<u8, u8, 0, _>).cuda("__dp4a") }
            dp2a_lo_u32(u32, u32, u32) -> u32 [slice] { exact(integer::dot::<u16, u8, 0, _>).cuda("__dp2a_lo") }
            dp2a_hi_u32(u32, u32, u32) -> u32 [slice] { exact(integer::dot::<u16, u8, 2, _>).cuda("__dp2a_hi") }
            smlad(u32, u32, i32) -> i32 [slice] { exact(|a, b, c| integer::dot::<i16, i16, 0, _>(a, b, c as u32) as i32) }
        }
    };
}
