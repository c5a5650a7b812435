// The activations as CUDA's users write them. A 16-bit argument goes through float.

template <class T> struct Wide { typedef float type; };
template <> struct Wide<double> { typedef double type; };

#define USUAL(name, formula)                                                 \
    template <class T> __device__ __forceinline__ T usual_##name(T narrow) { \
        typedef typename Wide<T>::type F;                                    \
        F x = narrow;                                                        \
        return T(formula);                                                   \
    }

#define INNER(weight) (F(0.7978845608028654) * (x + F(weight * 0.044715) * x * x * x))

USUAL(sigmoid, 1 / (1 + exp(-x)))
USUAL(silu, x / (1 + exp(-x)))
USUAL(silu_grad, usual_sigmoid(x) * (1 + x * (1 - usual_sigmoid(x))))
USUAL(gelu, x * F(0.5) * (1 + erf(x * F(0.7071067811865476))))
USUAL(gelu_grad, F(0.5) * (1 + erf(x * F(0.7071067811865476))) + x * F(0.3989422804014327) * exp(F(-0.5) * x * x))
USUAL(gelu_tanh, F(0.5) * x * (1 + tanh(INNER(1))))
USUAL(gelu_tanh_grad, F(0.5) * (1 + tanh(INNER(1))) * (1 + (1 - tanh(INNER(1))) * INNER(3)))
USUAL(softplus, x > 20 ? x : log1p(exp(x)))
USUAL(log_sigmoid, fmin(x, F(0)) - log1p(exp(-fabs(x))))
USUAL(mish, x * tanh(log1p(exp(x))))
