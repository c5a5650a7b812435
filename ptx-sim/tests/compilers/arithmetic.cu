// Cases for one thread. None has undefined behaviour, for any input.

static FUNCTION u128 wide(u64 low, u64 high) { return u128(high) << 64 | low; }
static FUNCTION Out split(u128 x) { return {u64(x), u64(x >> 64)}; }
static FUNCTION u64 bits(double x) { return x == x ? cast<u64>(x) : 1; }
static FUNCTION u64 bits(float x) { return x == x ? cast<u32>(x) : 1; }

CASE(divide_u128) { return split(wide(c, d) ? wide(a, b) / wide(c, d) : 0); }
CASE(divide_u128_by_word) { return split(wide(a, b) / (c | 1)); }
CASE(divide_u128_by_constant) { return split(wide(a, b) / 1000000007 + wide(c, d) % 10); }
CASE(remainder_u128) { return split(wide(a, b) % (wide(c, d) >> a % 128 | 1)); }
CASE(divide_i128) { return split((i128(wide(a, b)) >> 1) / (i128(wide(c, d)) >> a % 128 | 1)); }
CASE(remainder_i128) { return split((i128(wide(a, b)) >> 1) % (i128(wide(c, d)) >> a % 128 | 1)); }
CASE(add_u128) { return split(wide(a, b) + wide(c, d)); }
CASE(subtract_u128) { return split(-wide(d, a) - (wide(a, b) - wide(c, d))); }
CASE(multiply_u128) { return split(wide(a, b) * wide(c, d) + i128(i64(a)) * i64(c)); }
CASE(shift_u128) { return split(wide(a, b) << c % 128 ^ wide(a, b) >> d % 128 ^ i128(wide(c, d)) >> a % 128); }
CASE(compare_u128) { return {wide(a, b) < wide(c, d), i128(wide(a, b)) >= i128(wide(c, b))}; }
CASE(u128_to_float) { return {mix(bits(double(wide(a, b))), bits(double(i128(wide(c, d))))), bits(float(wide(a, b) >> 1))}; }
CASE(float_to_u128) { return split(u128(double(a) * double(b >> 1)) ^ i128(double(i64(c)) * double(d >> 2))); }

CASE(carry_chain) {
    u64 left[] = {a, b, c, d}, right[] = {d, ~b, a, c}, sum = 0, difference = 0;
    bool carry = false, borrow = false;
    for (int i = 0; i < 4; i++) {
        u128 up = u128(left[i]) + right[i] + carry, down = u128(left[i]) - right[i] - borrow;
        carry = up >> 64, borrow = down >> 64;
        sum = mix(sum, up), difference = mix(difference, down);
    }
    return {sum + carry, difference + borrow};
}

template <class Unsigned, class Signed> static FUNCTION u64 integers(Unsigned a, Unsigned b, u32 count) {
    Signed x = a, y = b;
    count %= 8 * sizeof a;
    Unsigned rotated = u64(a) << count | u64(a) >> (-count % (8 * sizeof a));
    u64 quotients = mix(a / (b | 1), a % (b | 1), (x >> 1) / (y | 1), (x >> 1) % (y | 1), a / 7, x / 10, x % 3, x / 8);
    u64 choices = mix(a < b ? a : b, x > y ? x : y, a > b ? a - b : b - a, x < 0 ? Unsigned(-u64(x)) : a);
    return mix(quotients, choices, rotated, x >> count, a >> count, Unsigned(u64(a) * b), x < y, ~a & b, x);
}
CASE(small_integers) { return {integers<u8, signed char>(a, b, c), integers<u16, short>(a, b, c)}; }
CASE(large_integers) { return {integers<u32, int>(a, b, c), integers<u64, i64>(a, b, c)}; }
CASE(high_products) { return {mix(u128(a) * b >> 64, i128(i64(a)) * i64(b) >> 64), mix(u64(u32(c)) * u32(d) >> 32, i64(int(c)) * int(d) >> 32)}; }

CASE(bit_counts) {
#ifdef __CUDACC_RTC__
    return {mix(__popcll(a), __clzll(b), __ffsll(c)), mix(__popc(a), __clz(b), __ffs(c))};
#else
    return {mix(__builtin_popcountll(a), b ? __builtin_clzll(b) : 64, __builtin_ffsll(c)),
            mix(__builtin_popcount(a), u32(b) ? __builtin_clz(b) : 32, __builtin_ffs(c))};
#endif
}
CASE(byte_swaps) {
    u32 x = a;
    return {x << 24 | (x & 0xff00) << 8 | x >> 8 & 0xff00 | x >> 24, b >> 13 & 0x7ffff | (c & 0xfff) << 40};
}

CASE(integers_to_floats) {
    return {mix(bits(float(a)), bits(float(i64(a))), bits(float(u32(b))), bits(float(int(b))), bits(float(short(c)))),
            mix(bits(double(a)), bits(double(i64(a))), bits(double(u32(b))), bits(double(int(b))), bits(double(u8(c))))};
}
CASE(floats_to_integers) {
    double x = double(i64(a)) / 4294967297.0, y = double(b) * 0.999;
    float z = float(int(c)) / 65537.0f;
    return {mix(int(x), i64(x), u64(y), u32(y / 4294967296.0)), mix(int(z), short(z / 2), i64(z * 1e9f), u64(z * z))};
}
template <class Float> static FUNCTION u64 floats(Float x, Float y) {
    return mix(bits(x + y), bits(x - y), bits(x * y + x), bits(x / y), bits(-x), x < y, x != y, !(x >= y), bits(x > y ? x : y));
}
CASE(float_arithmetic) { return {floats(cast<float>(u32(a)), cast<float>(u32(b))), floats(cast<double>(c), cast<double>(d))}; }
CASE(float_widths) { return {bits(float(cast<double>(a >> 6 | 0x38ull << 56))), bits(double(cast<float>(u32(b))))}; }

struct Mixed { u8 tag; short small; double real; int list[3]; u32 low : 5; int middle : 11; u64 high : 40; };
static OUT_OF_LINE Mixed advance(Mixed old, signed char step, bool flips) {
    Mixed next = old;
    next.tag += step, next.small = flips ? ~old.small : step, next.real /= 3;
    next.list[old.tag % 3] ^= old.middle, next.middle = old.small, next.low++, next.high += old.low;
    return next;
}
CASE(structs) {
    Mixed m = {u8(a), short(b), double(c), {int(a), int(b), int(d)}, u32(c), int(d), a};
    for (u32 i = 0; i <= d % 4; i++) m = advance(m, b >> i, c >> i & 1);
    return {mix(m.tag, m.small, bits(m.real), m.list[0], m.list[1], m.list[2]), mix(+m.low, +m.middle, +m.high)};
}

CASE(switches) {
    u64 value = b;
    for (u32 i = 0; i < 12; i++) {
        switch ((a >> 5 * i) % 13) {
        case 0: value += c; break;
        case 1: value ^= d; [[fallthrough]];
        case 2: value *= 3; break;
        case 3: continue;
        case 4: value = value / (c | 1) + 1; break;
        case 5: value = ~value; break;
        case 6: value >>= 3; break;
        case 7: value -= d * i; break;
        case 8: if (value & 1) return {value, i}; break;
        case 10: value = value % 1001 + d; break;
        default: value++;
        }
        value ^= i;
    }
    return {value, 99};
}

CASE(local_arrays) {
    short list[24];
    u8 counts[7] = {};
    for (u32 i = 0; i < 24; i++) list[i] = mix(a, b, i) >> 40;
    for (u32 i = 1; i < 2 + c % 23; i++)
        for (u32 j = i; j > 0 && list[j - 1] > list[j]; j--) {
            short larger = list[j - 1];
            list[j - 1] = list[j], list[j] = larger, counts[u16(larger) % 7]++;
        }
    return {mix(list[0], list[d % 24], list[23]), counts[d % 7]};
}

static FUNCTION const short PRIMES[2][4] = {{2, -3, 5, -7}, {11, -13, 17, -19}};
static FUNCTION const char* const NAMES[] = {"sine", "cosine", "tangent"};
CASE(tables) { return {u64(PRIMES[a % 2][b % 4]), u64(NAMES[c % 3][d % 4])}; }

static OUT_OF_LINE u64 divisor(u64 a, u64 b) { return b ? divisor(b, a % b) : a; }
static OUT_OF_LINE u64 paths(u64 a, u64 depth) { return depth % 6 ? paths(a + 1, depth - 1) ^ 3 * paths(a * 5, depth - 1) : a; }
struct Shape { FUNCTION virtual u64 area(u64 side) const { return side * side; } };
struct Triangle : Shape { FUNCTION u64 area(u64 side) const override { return side * side / 2; } };
static OUT_OF_LINE u64 measure(const Shape& shape, u64 side) { return shape.area(side); }
CASE(calls) {
    Shape square;
    Triangle triangle;
    return {(c & 1 ? divisor : paths)(a, b), measure(c & 2 ? square : static_cast<Shape&>(triangle), d)};
}
