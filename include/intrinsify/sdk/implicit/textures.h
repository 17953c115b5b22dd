// Texture fetches and surface accesses through objects. Declared only.
#ifndef INTRINSIFY_SDK_IMPLICIT_TEXTURES_H
#define INTRINSIFY_SDK_IMPLICIT_TEXTURES_H

// Each read has a form that returns the texel and one that stores it. `...` is the coordinates.
#define INTRINSIFY_READ(name, ...)                                                                 \
  template <class _Tp> __device__ _Tp name(unsigned long long, __VA_ARGS__);                       \
  template <class _Tp> __device__ void name(_Tp *, unsigned long long, __VA_ARGS__)
#define INTRINSIFY_TEXTURE(shape, Gradient, ...)                                                   \
  INTRINSIFY_READ(tex##shape, __VA_ARGS__);                                                        \
  INTRINSIFY_READ(tex##shape##Lod, __VA_ARGS__, float);                                            \
  INTRINSIFY_READ(tex##shape##Grad, __VA_ARGS__, Gradient, Gradient)
#define INTRINSIFY_SURFACE(shape, ...)                                                             \
  INTRINSIFY_READ(surf##shape##read, __VA_ARGS__, int = cudaBoundaryModeTrap);                     \
  template <class _Tp>                                                                             \
  __device__ void surf##shape##write(_Tp, unsigned long long, __VA_ARGS__,                         \
                                     int = cudaBoundaryModeTrap)

INTRINSIFY_READ(tex1Dfetch, int);
INTRINSIFY_READ(tex2Dgather, float, float, int = 0);
INTRINSIFY_TEXTURE(1D, float, float);
INTRINSIFY_TEXTURE(2D, float2, float, float);
INTRINSIFY_TEXTURE(3D, float4, float, float, float);
INTRINSIFY_TEXTURE(1DLayered, float, float, int);
INTRINSIFY_TEXTURE(2DLayered, float2, float, float, int);
INTRINSIFY_TEXTURE(Cubemap, float4, float, float, float);
INTRINSIFY_TEXTURE(CubemapLayered, float4, float, float, float, int);
INTRINSIFY_SURFACE(1D, int);
INTRINSIFY_SURFACE(2D, int, int);
INTRINSIFY_SURFACE(3D, int, int, int);
INTRINSIFY_SURFACE(1DLayered, int, int);
INTRINSIFY_SURFACE(2DLayered, int, int, int);
INTRINSIFY_SURFACE(Cubemap, int, int, int);
INTRINSIFY_SURFACE(CubemapLayered, int, int, int);

#undef INTRINSIFY_SURFACE
#undef INTRINSIFY_TEXTURE
#undef INTRINSIFY_READ

#endif
