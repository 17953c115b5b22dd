// The common runtime calls. Included once for each prefix that INTRINSIFY_API pastes on.
//
// Host code has to parse because its launches are what instantiate kernel templates. The calls
// that a kernel can make with dynamic parallelism are __host__ __device__.

#define INTRINSIFY_STATUS INTRINSIFY_API(Error_t)
#define INTRINSIFY_STREAM INTRINSIFY_API(Stream_t)
#define INTRINSIFY_EVENT INTRINSIFY_API(Event_t)
#define INTRINSIFY_KIND INTRINSIFY_API(MemcpyKind)

// Errors and devices.
__host__ __device__ const char *INTRINSIFY_API(GetErrorString)(INTRINSIFY_API(Error_t));
__host__ __device__ const char *INTRINSIFY_API(GetErrorName)(INTRINSIFY_API(Error_t));
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(GetLastError)();
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(PeekAtLastError)();
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(DeviceSynchronize)();
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(GetDevice)(int *);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(GetDeviceCount)(int *);
INTRINSIFY_STATUS INTRINSIFY_API(SetDevice)(int);
INTRINSIFY_STATUS INTRINSIFY_API(SetDeviceFlags)(unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceReset)();
INTRINSIFY_STATUS INTRINSIFY_API(GetDeviceProperties)(INTRINSIFY_DEVICE_PROP *, int);
INTRINSIFY_STATUS INTRINSIFY_API(DriverGetVersion)(int *);
INTRINSIFY_STATUS INTRINSIFY_API(RuntimeGetVersion)(int *);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceSetLimit)(INTRINSIFY_API(Limit), size_t);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceGetLimit)(size_t *, INTRINSIFY_API(Limit));
INTRINSIFY_STATUS INTRINSIFY_API(DeviceSetCacheConfig)(INTRINSIFY_API(FuncCache));
INTRINSIFY_STATUS INTRINSIFY_API(DeviceSetSharedMemConfig)(INTRINSIFY_API(SharedMemConfig));
INTRINSIFY_STATUS INTRINSIFY_API(DeviceCanAccessPeer)(int *, int, int);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceEnablePeerAccess)(int, unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceDisablePeerAccess)(int);
INTRINSIFY_STATUS INTRINSIFY_API(DeviceGetStreamPriorityRange)(int *, int *);
INTRINSIFY_STATUS INTRINSIFY_API(ProfilerStart)();
INTRINSIFY_STATUS INTRINSIFY_API(ProfilerStop)();

// Allocation.
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(Malloc)(void **, size_t);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(Free)(void *);
template <class _Tp> INTRINSIFY_STATUS INTRINSIFY_API(Malloc)(_Tp **, size_t);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(MallocAsync)(_Tp **, size_t, INTRINSIFY_STREAM);
template <class _Tp> INTRINSIFY_STATUS INTRINSIFY_API(MallocManaged)(_Tp **, size_t, unsigned = 1);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(MallocPitch)(_Tp **, size_t *, size_t, size_t);
template <class _Tp> INTRINSIFY_STATUS INTRINSIFY_API(MallocHost)(_Tp **, size_t, unsigned = 0);
template <class _Tp> INTRINSIFY_STATUS INTRINSIFY_API(HostAlloc)(_Tp **, size_t, unsigned);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(HostGetDevicePointer)(_Tp **, void *, unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(Malloc3D)(INTRINSIFY_API(PitchedPtr) *, INTRINSIFY_API(Extent));
INTRINSIFY_STATUS INTRINSIFY_API(FreeAsync)(void *, INTRINSIFY_STREAM);
INTRINSIFY_STATUS INTRINSIFY_API(FreeHost)(void *);
INTRINSIFY_STATUS INTRINSIFY_API(HostRegister)(void *, size_t, unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(HostUnregister)(void *);
INTRINSIFY_STATUS INTRINSIFY_API(MemGetInfo)(size_t *, size_t *);
INTRINSIFY_STATUS INTRINSIFY_API(MemAdvise)(const void *, size_t, INTRINSIFY_API(MemoryAdvise),
                                            int);
INTRINSIFY_STATUS INTRINSIFY_API(MemAdvise)(const void *, size_t, INTRINSIFY_API(MemoryAdvise),
                                            INTRINSIFY_API(MemLocation));
INTRINSIFY_STATUS INTRINSIFY_API(MemPrefetchAsync)(const void *, size_t, int,
                                                   INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(MemPrefetchAsync)(const void *, size_t,
                                                   INTRINSIFY_API(MemLocation), unsigned,
                                                   INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(StreamAttachMemAsync)(INTRINSIFY_STREAM, void *, size_t = 0,
                                                       unsigned = 4);

// Copies.
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy)(void *, const void *, size_t, INTRINSIFY_KIND);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(MemcpyAsync)(void *, const void *, size_t,
                                                                  INTRINSIFY_KIND,
                                                                  INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy2D)(void *, size_t, const void *, size_t, size_t, size_t,
                                           INTRINSIFY_KIND);
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy2DAsync)(void *, size_t, const void *, size_t, size_t,
                                                size_t, INTRINSIFY_KIND, INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy3D)(const INTRINSIFY_API(Memcpy3DParms) *);
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy3DAsync)(const INTRINSIFY_API(Memcpy3DParms) *,
                                                INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(MemcpyPeer)(void *, int, const void *, int, size_t);
INTRINSIFY_STATUS INTRINSIFY_API(MemcpyPeerAsync)(void *, int, const void *, int, size_t,
                                                  INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(Memset)(void *, int, size_t);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(MemsetAsync)(void *, int, size_t,
                                                                  INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(Memset2D)(void *, size_t, int, size_t, size_t);
INTRINSIFY_STATUS INTRINSIFY_API(Memset3D)(INTRINSIFY_API(PitchedPtr), int, INTRINSIFY_API(Extent));
template <class _Tp>
INTRINSIFY_STATUS
    INTRINSIFY_API(MemcpyToSymbol)(const _Tp &, const void *, size_t, size_t = 0,
                                   INTRINSIFY_KIND = INTRINSIFY_API(MemcpyHostToDevice));
template <class _Tp>
INTRINSIFY_STATUS
    INTRINSIFY_API(MemcpyToSymbolAsync)(const _Tp &, const void *, size_t, size_t = 0,
                                        INTRINSIFY_KIND = INTRINSIFY_API(MemcpyHostToDevice),
                                        INTRINSIFY_STREAM = 0);
template <class _Tp>
INTRINSIFY_STATUS
    INTRINSIFY_API(MemcpyFromSymbol)(void *, const _Tp &, size_t, size_t = 0,
                                     INTRINSIFY_KIND = INTRINSIFY_API(MemcpyDeviceToHost));
template <class _Tp>
INTRINSIFY_STATUS
    INTRINSIFY_API(MemcpyFromSymbolAsync)(void *, const _Tp &, size_t, size_t = 0,
                                          INTRINSIFY_KIND = INTRINSIFY_API(MemcpyDeviceToHost),
                                          INTRINSIFY_STREAM = 0);
template <class _Tp> INTRINSIFY_STATUS INTRINSIFY_API(GetSymbolAddress)(void **, const _Tp &);

// Streams, events and graphs.
INTRINSIFY_STATUS INTRINSIFY_API(StreamCreate)(INTRINSIFY_STREAM *);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(StreamCreateWithFlags)(INTRINSIFY_STREAM *,
                                                                            unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(StreamCreateWithPriority)(INTRINSIFY_STREAM *, unsigned, int);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(StreamDestroy)(INTRINSIFY_STREAM);
INTRINSIFY_STATUS INTRINSIFY_API(StreamSynchronize)(INTRINSIFY_STREAM);
INTRINSIFY_STATUS INTRINSIFY_API(StreamQuery)(INTRINSIFY_STREAM);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(StreamWaitEvent)(INTRINSIFY_STREAM,
                                                                      INTRINSIFY_EVENT,
                                                                      unsigned = 0);
INTRINSIFY_STATUS INTRINSIFY_API(StreamAddCallback)(INTRINSIFY_STREAM,
                                                    void (*)(INTRINSIFY_STREAM,
                                                             INTRINSIFY_API(Error_t), void *),
                                                    void *, unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(LaunchHostFunc)(INTRINSIFY_STREAM, void (*)(void *), void *);
INTRINSIFY_STATUS INTRINSIFY_API(EventCreate)(INTRINSIFY_EVENT *, unsigned = 0);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(EventCreateWithFlags)(INTRINSIFY_EVENT *,
                                                                           unsigned);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(EventRecord)(INTRINSIFY_EVENT,
                                                                  INTRINSIFY_STREAM = 0);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(EventDestroy)(INTRINSIFY_EVENT);
INTRINSIFY_STATUS INTRINSIFY_API(EventSynchronize)(INTRINSIFY_EVENT);
INTRINSIFY_STATUS INTRINSIFY_API(EventQuery)(INTRINSIFY_EVENT);
INTRINSIFY_STATUS INTRINSIFY_API(EventElapsedTime)(float *, INTRINSIFY_EVENT, INTRINSIFY_EVENT);
INTRINSIFY_STATUS INTRINSIFY_API(StreamBeginCapture)(INTRINSIFY_STREAM,
                                                     INTRINSIFY_API(StreamCaptureMode));
INTRINSIFY_STATUS INTRINSIFY_API(StreamEndCapture)(INTRINSIFY_STREAM, INTRINSIFY_API(Graph_t) *);
INTRINSIFY_STATUS INTRINSIFY_API(GraphCreate)(INTRINSIFY_API(Graph_t) *, unsigned);
INTRINSIFY_STATUS INTRINSIFY_API(GraphAddKernelNode)(INTRINSIFY_API(GraphNode_t) *,
                                                     INTRINSIFY_API(Graph_t),
                                                     const INTRINSIFY_API(GraphNode_t) *, size_t,
                                                     const INTRINSIFY_API(KernelNodeParams) *);
INTRINSIFY_STATUS INTRINSIFY_API(GraphInstantiate)(INTRINSIFY_API(GraphExec_t) *,
                                                   INTRINSIFY_API(Graph_t), unsigned long long = 0);
INTRINSIFY_STATUS INTRINSIFY_API(GraphInstantiate)(INTRINSIFY_API(GraphExec_t) *,
                                                   INTRINSIFY_API(Graph_t),
                                                   INTRINSIFY_API(GraphNode_t) *, char *, size_t);
__host__ __device__ INTRINSIFY_STATUS INTRINSIFY_API(GraphLaunch)(INTRINSIFY_API(GraphExec_t),
                                                                  INTRINSIFY_STREAM);
INTRINSIFY_STATUS INTRINSIFY_API(GraphExecDestroy)(INTRINSIFY_API(GraphExec_t));
INTRINSIFY_STATUS INTRINSIFY_API(GraphDestroy)(INTRINSIFY_API(Graph_t));

// Resources shared with a graphics API.
INTRINSIFY_STATUS INTRINSIFY_API(GraphicsMapResources)(int, INTRINSIFY_API(GraphicsResource_t) *,
                                                       INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS INTRINSIFY_API(GraphicsUnmapResources)(int, INTRINSIFY_API(GraphicsResource_t) *,
                                                         INTRINSIFY_STREAM = 0);
INTRINSIFY_STATUS
INTRINSIFY_API(GraphicsResourceGetMappedPointer)(void **, size_t *,
                                                 INTRINSIFY_API(GraphicsResource_t));

// Calls that take a kernel.
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(LaunchKernel)(_Tp, dim3, dim3, void **, size_t = 0,
                                               INTRINSIFY_STREAM = 0);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(LaunchCooperativeKernel)(_Tp, dim3, dim3, void **, size_t = 0,
                                                          INTRINSIFY_STREAM = 0);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(FuncSetAttribute)(_Tp, INTRINSIFY_API(FuncAttribute), int);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(FuncGetAttributes)(INTRINSIFY_API(FuncAttributes) *, _Tp);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(FuncSetCacheConfig)(_Tp, INTRINSIFY_API(FuncCache));
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(FuncSetSharedMemConfig)(_Tp, INTRINSIFY_API(SharedMemConfig));
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(OccupancyMaxActiveBlocksPerMultiprocessor)(int *, _Tp, int,
                                                                            size_t);
template <class _Tp>
INTRINSIFY_STATUS INTRINSIFY_API(OccupancyMaxPotentialBlockSize)(int *, int *, _Tp, size_t = 0,
                                                                 int = 0);

// Arrays, textures and surfaces.
INTRINSIFY_API(Extent) INTRINSIFY_MAKE(Extent)(size_t, size_t, size_t);
INTRINSIFY_API(Pos) INTRINSIFY_MAKE(Pos)(size_t, size_t, size_t);
INTRINSIFY_API(PitchedPtr) INTRINSIFY_MAKE(PitchedPtr)(void *, size_t, size_t, size_t);
INTRINSIFY_API(ChannelFormatDesc)
INTRINSIFY_API(CreateChannelDesc)(int, int, int, int, INTRINSIFY_API(ChannelFormatKind));
template <class> INTRINSIFY_API(ChannelFormatDesc) INTRINSIFY_API(CreateChannelDesc)();
INTRINSIFY_STATUS INTRINSIFY_API(MallocArray)(INTRINSIFY_API(Array_t) *,
                                              const INTRINSIFY_API(ChannelFormatDesc) *, size_t,
                                              size_t = 0, unsigned = 0);
INTRINSIFY_STATUS INTRINSIFY_API(Malloc3DArray)(INTRINSIFY_API(Array_t) *,
                                                const INTRINSIFY_API(ChannelFormatDesc) *,
                                                INTRINSIFY_API(Extent), unsigned = 0);
INTRINSIFY_STATUS INTRINSIFY_API(FreeArray)(INTRINSIFY_API(Array_t));
INTRINSIFY_STATUS INTRINSIFY_API(MemcpyToArray)(INTRINSIFY_API(Array_t), size_t, size_t,
                                                const void *, size_t, INTRINSIFY_KIND);
INTRINSIFY_STATUS INTRINSIFY_API(Memcpy2DToArray)(INTRINSIFY_API(Array_t), size_t, size_t,
                                                  const void *, size_t, size_t, size_t,
                                                  INTRINSIFY_KIND);
INTRINSIFY_STATUS INTRINSIFY_API(CreateTextureObject)(INTRINSIFY_API(TextureObject_t) *,
                                                      const INTRINSIFY_API(ResourceDesc) *,
                                                      const INTRINSIFY_API(TextureDesc) *,
                                                      const void *);
INTRINSIFY_STATUS INTRINSIFY_API(DestroyTextureObject)(INTRINSIFY_API(TextureObject_t));
INTRINSIFY_STATUS INTRINSIFY_API(CreateSurfaceObject)(INTRINSIFY_API(SurfaceObject_t) *,
                                                      const INTRINSIFY_API(ResourceDesc) *);
INTRINSIFY_STATUS INTRINSIFY_API(DestroySurfaceObject)(INTRINSIFY_API(SurfaceObject_t));

#undef INTRINSIFY_KIND
#undef INTRINSIFY_EVENT
#undef INTRINSIFY_STREAM
#undef INTRINSIFY_STATUS
