/* What stands for nvcc's -fmad=false: from here on, a product is rounded before it is added. */
#ifdef __HIP__
#pragma clang fp contract(off)
#endif
