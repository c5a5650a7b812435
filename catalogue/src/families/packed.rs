/// Operations on the lanes of a 32-bit word.
#[doc(hidden)]
#[macro_export]
macro_rules! packed_rows {
    ($to:tt) => {
        $crate::rows! { $to packed;
            vadd2(u32, u32) -> u32 [slice] { exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| a + b)).cuda("__vadd2") }
            vadd4(u32, u32) -> u32 [slice] { exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| a + b)).cuda("__vadd4") }
            vsub2(u32, u32) -> u32 [slice] { exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| a - b)).cuda("__vsub2") }
            vsub4(u32, u32) -> u32 [slice] { exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| a - b)).cuda("__vsub4") }
            vaddss2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<i16, _>([a, b], |[a, b]| a + b)).cuda("__vaddss2")
            }
            vaddss4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<i8, _>([a, b], |[a, b]| a + b)).cuda("__vaddss4")
            }
            vaddus2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<u16, _>([a, b], |[a, b]| a + b)).cuda("__vaddus2")
            }
            vaddus4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<u8, _>([a, b], |[a, b]| a + b)).cuda("__vaddus4")
            }
            vsubss2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<i16, _>([a, b], |[a, b]| a - b)).cuda("__vsubss2")
            }
            vsubss4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<i8, _>([a, b], |[a, b]| a - b)).cuda("__vsubss4")
            }
            vsubus2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<u16, _>([a, b], |[a, b]| a - b)).cuda("__vsubus2")
            }
            vsubus4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::saturated::<u8, _>([a, b], |[a, b]| a - b)).cuda("__vsubus4")
            }
            vavgs2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| (a + b) / 2 + (a + b) % 2)).cuda("__vavgs2")
            }
            vavgs4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i8, _>([a, b], |[a, b]| (a + b) / 2 + (a + b) % 2)).cuda("__vavgs4")
            }
            vavgu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| (a + b + 1) / 2)).cuda("__vavgu2")
            }
            vavgu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| (a + b + 1) / 2)).cuda("__vavgu4")
            }
            vhaddu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| (a + b) / 2)).cuda("__vhaddu2")
            }
            vhaddu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| (a + b) / 2)).cuda("__vhaddu4")
            }

            vneg2(u32) -> u32 [slice] { exact(|a| packed::lanewise::<i16, _>([a], |[a]| -a)).cuda("__vneg2") }
            vneg4(u32) -> u32 [slice] { exact(|a| packed::lanewise::<i8, _>([a], |[a]| -a)).cuda("__vneg4") }
            vnegss2(u32) -> u32 [slice] { exact(|a| packed::saturated::<i16, _>([a], |[a]| -a)).cuda("__vnegss2") }
            vnegss4(u32) -> u32 [slice] { exact(|a| packed::saturated::<i8, _>([a], |[a]| -a)).cuda("__vnegss4") }
            vabs2(u32) -> u32 [slice] { exact(|a| packed::lanewise::<i16, _>([a], |[a]| a.abs())).cuda("__vabs2") }
            vabs4(u32) -> u32 [slice] { exact(|a| packed::lanewise::<i8, _>([a], |[a]| a.abs())).cuda("__vabs4") }
            vabsss2(u32) -> u32 [slice] { exact(|a| packed::saturated::<i16, _>([a], |[a]| a.abs())).cuda("__vabsss2") }
            vabsss4(u32) -> u32 [slice] { exact(|a| packed::saturated::<i8, _>([a], |[a]| a.abs())).cuda("__vabsss4") }
            vabsdiffs2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vabsdiffs2")
            }
            vabsdiffs4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i8, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vabsdiffs4")
            }
            vabsdiffu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vabsdiffu2")
            }
            vabsdiffu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vabsdiffu4")
            }
            vsads2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::total::<i16, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vsads2")
            }
            vsads4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::total::<i8, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vsads4")
            }
            vsadu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::total::<u16, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vsadu2")
            }
            vsadu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::total::<u8, _>([a, b], |[a, b]| (a - b).abs())).cuda("__vsadu4")
            }
            vmaxs2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| a.max(b))).cuda("__vmaxs2")
            }
            vmaxs4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i8, _>([a, b], |[a, b]| a.max(b))).cuda("__vmaxs4")
            }
            vmaxu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| a.max(b))).cuda("__vmaxu2")
            }
            vmaxu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| a.max(b))).cuda("__vmaxu4")
            }
            vmins2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| a.min(b))).cuda("__vmins2")
            }
            vmins4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i8, _>([a, b], |[a, b]| a.min(b))).cuda("__vmins4")
            }
            vminu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u16, _>([a, b], |[a, b]| a.min(b))).cuda("__vminu2")
            }
            vminu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<u8, _>([a, b], |[a, b]| a.min(b))).cuda("__vminu4")
            }

            vcmpeq2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a == b)).cuda("__vcmpeq2")
            }
            vcmpeq4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a == b)).cuda("__vcmpeq4")
            }
            vcmpne2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a != b)).cuda("__vcmpne2")
            }
            vcmpne4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a != b)).cuda("__vcmpne4")
            }
            vcmpgts2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i16, _>([a, b], |[a, b]| a > b)).cuda("__vcmpgts2")
            }
            vcmpgts4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i8, _>([a, b], |[a, b]| a > b)).cuda("__vcmpgts4")
            }
            vcmpgtu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a > b)).cuda("__vcmpgtu2")
            }
            vcmpgtu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a > b)).cuda("__vcmpgtu4")
            }
            vcmpges2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i16, _>([a, b], |[a, b]| a >= b)).cuda("__vcmpges2")
            }
            vcmpges4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i8, _>([a, b], |[a, b]| a >= b)).cuda("__vcmpges4")
            }
            vcmpgeu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a >= b)).cuda("__vcmpgeu2")
            }
            vcmpgeu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a >= b)).cuda("__vcmpgeu4")
            }
            vcmplts2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i16, _>([a, b], |[a, b]| a < b)).cuda("__vcmplts2")
            }
            vcmplts4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i8, _>([a, b], |[a, b]| a < b)).cuda("__vcmplts4")
            }
            vcmpltu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a < b)).cuda("__vcmpltu2")
            }
            vcmpltu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a < b)).cuda("__vcmpltu4")
            }
            vcmples2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i16, _>([a, b], |[a, b]| a <= b)).cuda("__vcmples2")
            }
            vcmples4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<i8, _>([a, b], |[a, b]| a <= b)).cuda("__vcmples4")
            }
            vcmpleu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u16, _>([a, b], |[a, b]| a <= b)).cuda("__vcmpleu2")
            }
            vcmpleu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::masks::<u8, _>([a, b], |[a, b]| a <= b)).cuda("__vcmpleu4")
            }

            vseteq2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a == b)).cuda("__vseteq2")
            }
            vseteq4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a == b)).cuda("__vseteq4")
            }
            vsetne2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a != b)).cuda("__vsetne2")
            }
            vsetne4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a != b)).cuda("__vsetne4")
            }
            vsetgts2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i16, _>([a, b], |[a, b]| a > b)).cuda("__vsetgts2")
            }
            vsetgts4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i8, _>([a, b], |[a, b]| a > b)).cuda("__vsetgts4")
            }
            vsetgtu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a > b)).cuda("__vsetgtu2")
            }
            vsetgtu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a > b)).cuda("__vsetgtu4")
            }
            vsetges2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i16, _>([a, b], |[a, b]| a >= b)).cuda("__vsetges2")
            }
            vsetges4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i8, _>([a, b], |[a, b]| a >= b)).cuda("__vsetges4")
            }
            vsetgeu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a >= b)).cuda("__vsetgeu2")
            }
            vsetgeu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a >= b)).cuda("__vsetgeu4")
            }
            vsetlts2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i16, _>([a, b], |[a, b]| a < b)).cuda("__vsetlts2")
            }
            vsetlts4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i8, _>([a, b], |[a, b]| a < b)).cuda("__vsetlts4")
            }
            vsetltu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a < b)).cuda("__vsetltu2")
            }
            vsetltu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a < b)).cuda("__vsetltu4")
            }
            vsetles2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i16, _>([a, b], |[a, b]| a <= b)).cuda("__vsetles2")
            }
            vsetles4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<i8, _>([a, b], |[a, b]| a <= b)).cuda("__vsetles4")
            }
            vsetleu2(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u16, _>([a, b], |[a, b]| a <= b)).cuda("__vsetleu2")
            }
            vsetleu4(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::flags::<u8, _>([a, b], |[a, b]| a <= b)).cuda("__vsetleu4")
            }

            vimax3_s32(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.max(b).max(c))).cuda("__vimax3_s32")
            }
            viaddmax_s32(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| integer::wrap(a + b, 32).max(c)))
                    .cuda("__viaddmax_s32")
            }
            vimax_s32_relu(i32, i32) -> i32 [slice] {
                exact(|a, b| packed::whole([a, b], |[a, b]| a.max(b).max(0))).cuda("__vimax_s32_relu")
            }
            vimax3_s32_relu(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.max(b).max(c).max(0))).cuda("__vimax3_s32_relu")
            }
            viaddmax_s32_relu(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| integer::wrap(a + b, 32).max(c).max(0)))
                    .cuda("__viaddmax_s32_relu")
            }
            vibmax_s32(i32, i32) -> (i32, bool) [slice] {
                exact(|a, b| if a >= b { (a, true) } else { (b, false) }).cuda("__vibmax_s32")
            }
            vimax3_u32(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.max(b).max(c))).cuda("__vimax3_u32")
            }
            viaddmax_u32(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| ((a + b) % (1 << 32)).max(c)))
                    .cuda("__viaddmax_u32")
            }
            vibmax_u32(u32, u32) -> (u32, bool) [slice] {
                exact(|a, b| if a >= b { (a, true) } else { (b, false) }).cuda("__vibmax_u32")
            }
            vimax3_s16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| a.max(b).max(c)))
                    .cuda("__vimax3_s16x2")
            }
            viaddmax_s16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| integer::wrap(a + b, 16).max(c)))
                    .cuda("__viaddmax_s16x2")
            }
            vimax_s16x2_relu(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| a.max(b).max(0))).cuda("__vimax_s16x2_relu")
            }
            vimax3_s16x2_relu(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| a.max(b).max(c).max(0)))
                    .cuda("__vimax3_s16x2_relu")
            }
            viaddmax_s16x2_relu(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| {
                    packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| integer::wrap(a + b, 16).max(c).max(0))
                })
                .cuda("__viaddmax_s16x2_relu")
            }
            vibmax_s16x2(u32, u32) -> (u32, bool, bool) [slice] {
                exact(|a, b| packed::choose::<i16>(a, b, |[a, b]| a >= b)).cuda("__vibmax_s16x2")
            }
            vimax3_u16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<u16, _>([a, b, c], |[a, b, c]| a.max(b).max(c)))
                    .cuda("__vimax3_u16x2")
            }
            viaddmax_u16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<u16, _>([a, b, c], |[a, b, c]| ((a + b) % (1 << 16)).max(c)))
                    .cuda("__viaddmax_u16x2")
            }
            vibmax_u16x2(u32, u32) -> (u32, bool, bool) [slice] {
                exact(|a, b| packed::choose::<u16>(a, b, |[a, b]| a >= b)).cuda("__vibmax_u16x2")
            }
            vimin3_s32(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.min(b).min(c))).cuda("__vimin3_s32")
            }
            viaddmin_s32(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| integer::wrap(a + b, 32).min(c)))
                    .cuda("__viaddmin_s32")
            }
            vimin_s32_relu(i32, i32) -> i32 [slice] {
                exact(|a, b| packed::whole([a, b], |[a, b]| a.min(b).max(0))).cuda("__vimin_s32_relu")
            }
            vimin3_s32_relu(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.min(b).min(c).max(0))).cuda("__vimin3_s32_relu")
            }
            viaddmin_s32_relu(i32, i32, i32) -> i32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| integer::wrap(a + b, 32).min(c).max(0)))
                    .cuda("__viaddmin_s32_relu")
            }
            vibmin_s32(i32, i32) -> (i32, bool) [slice] {
                exact(|a, b| if a <= b { (a, true) } else { (b, false) }).cuda("__vibmin_s32")
            }
            vimin3_u32(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| a.min(b).min(c))).cuda("__vimin3_u32")
            }
            viaddmin_u32(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::whole([a, b, c], |[a, b, c]| ((a + b) % (1 << 32)).min(c)))
                    .cuda("__viaddmin_u32")
            }
            vibmin_u32(u32, u32) -> (u32, bool) [slice] {
                exact(|a, b| if a <= b { (a, true) } else { (b, false) }).cuda("__vibmin_u32")
            }
            vimin3_s16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| a.min(b).min(c)))
                    .cuda("__vimin3_s16x2")
            }
            viaddmin_s16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| integer::wrap(a + b, 16).min(c)))
                    .cuda("__viaddmin_s16x2")
            }
            vimin_s16x2_relu(u32, u32) -> u32 [slice] {
                exact(|a, b| packed::lanewise::<i16, _>([a, b], |[a, b]| a.min(b).max(0))).cuda("__vimin_s16x2_relu")
            }
            vimin3_s16x2_relu(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| a.min(b).min(c).max(0)))
                    .cuda("__vimin3_s16x2_relu")
            }
            viaddmin_s16x2_relu(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| {
                    packed::lanewise::<i16, _>([a, b, c], |[a, b, c]| integer::wrap(a + b, 16).min(c).max(0))
                })
                .cuda("__viaddmin_s16x2_relu")
            }
            vibmin_s16x2(u32, u32) -> (u32, bool, bool) [slice] {
                exact(|a, b| packed::choose::<i16>(a, b, |[a, b]| a <= b)).cuda("__vibmin_s16x2")
            }
            vimin3_u16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<u16, _>([a, b, c], |[a, b, c]| a.min(b).min(c)))
                    .cuda("__vimin3_u16x2")
            }
            viaddmin_u16x2(u32, u32, u32) -> u32 [slice] {
                exact(|a, b, c| packed::lanewise::<u16, _>([a, b, c], |[a, b, c]| ((a + b) % (1 << 16)).min(c)))
                    .cuda("__viaddmin_u16x2")
            }
            vibmin_u16x2(u32, u32) -> (u32, bool, bool) [slice] {
                exact(|a, b| packed::choose::<u16>(a, b, |[a, b]| a <= b)).cuda("__vibmin_u16x2")
            }
        }
    };
}
