// The types of the runtime API. Included once for each prefix that INTRINSIFY_API pastes on.
//
// Host code is parsed against these but never run, so the structures have the members that
// programs use and not the vendor's layout.

typedef enum INTRINSIFY_API(Error) {
  INTRINSIFY_API(Success) = 0,
  INTRINSIFY_API(ErrorInvalidValue) = 1,
  INTRINSIFY_API(ErrorMemoryAllocation) = 2,
  INTRINSIFY_API(ErrorInitializationError) = 3,
  INTRINSIFY_API(ErrorInvalidConfiguration) = 9,
  INTRINSIFY_API(ErrorInsufficientDriver) = 35,
  INTRINSIFY_API(ErrorInvalidDeviceFunction) = 98,
  INTRINSIFY_API(ErrorNoDevice) = 100,
  INTRINSIFY_API(ErrorInvalidDevice) = 101,
  INTRINSIFY_API(ErrorNotReady) = 600,
  INTRINSIFY_API(ErrorPeerAccessAlreadyEnabled) = 704,
  INTRINSIFY_API(ErrorAssert) = 710,
  INTRINSIFY_API(ErrorLaunchFailure) = 719,
  INTRINSIFY_API(ErrorNotSupported) = 801,
  INTRINSIFY_API(ErrorUnknown) = 999
} INTRINSIFY_API(Error_t);

enum INTRINSIFY_API(MemcpyKind) {
  INTRINSIFY_API(MemcpyHostToHost),
  INTRINSIFY_API(MemcpyHostToDevice),
  INTRINSIFY_API(MemcpyDeviceToHost),
  INTRINSIFY_API(MemcpyDeviceToDevice),
  INTRINSIFY_API(MemcpyDefault)
};
enum INTRINSIFY_API(FuncCache) {
  INTRINSIFY_API(FuncCachePreferNone),
  INTRINSIFY_API(FuncCachePreferShared),
  INTRINSIFY_API(FuncCachePreferL1),
  INTRINSIFY_API(FuncCachePreferEqual)
};
enum INTRINSIFY_API(SharedMemConfig) {
  INTRINSIFY_API(SharedMemBankSizeDefault),
  INTRINSIFY_API(SharedMemBankSizeFourByte),
  INTRINSIFY_API(SharedMemBankSizeEightByte)
};
enum INTRINSIFY_API(FuncAttribute) {
  INTRINSIFY_API(FuncAttributeMaxDynamicSharedMemorySize) = 8,
  INTRINSIFY_API(FuncAttributePreferredSharedMemoryCarveout) = 9
};
enum INTRINSIFY_API(Limit) {
  INTRINSIFY_API(LimitStackSize),
  INTRINSIFY_API(LimitPrintfFifoSize),
  INTRINSIFY_API(LimitMallocHeapSize),
  INTRINSIFY_API(LimitDevRuntimeSyncDepth),
  INTRINSIFY_API(LimitDevRuntimePendingLaunchCount),
  INTRINSIFY_API(LimitMaxL2FetchGranularity),
  INTRINSIFY_API(LimitPersistingL2CacheSize)
};
enum INTRINSIFY_API(ComputeMode) {
  INTRINSIFY_API(ComputeModeDefault),
  INTRINSIFY_API(ComputeModeExclusive),
  INTRINSIFY_API(ComputeModeProhibited),
  INTRINSIFY_API(ComputeModeExclusiveProcess)
};
enum INTRINSIFY_API(StreamCaptureMode) {
  INTRINSIFY_API(StreamCaptureModeGlobal),
  INTRINSIFY_API(StreamCaptureModeThreadLocal),
  INTRINSIFY_API(StreamCaptureModeRelaxed)
};
enum INTRINSIFY_API(MemoryAdvise) {
  INTRINSIFY_API(MemAdviseSetReadMostly) = 1,
  INTRINSIFY_API(MemAdviseUnsetReadMostly),
  INTRINSIFY_API(MemAdviseSetPreferredLocation),
  INTRINSIFY_API(MemAdviseUnsetPreferredLocation),
  INTRINSIFY_API(MemAdviseSetAccessedBy),
  INTRINSIFY_API(MemAdviseUnsetAccessedBy)
};
enum INTRINSIFY_API(MemLocationType) {
  INTRINSIFY_API(MemLocationTypeInvalid),
  INTRINSIFY_API(MemLocationTypeDevice),
  INTRINSIFY_API(MemLocationTypeHost)
};

constexpr int INTRINSIFY_API(CpuDeviceId) = -1, INTRINSIFY_API(SharedmemCarveoutMaxShared) = 100;
constexpr unsigned INTRINSIFY_API(StreamDefault) = 0, INTRINSIFY_API(StreamNonBlocking) = 1;
constexpr unsigned INTRINSIFY_API(EventDefault) = 0, INTRINSIFY_API(EventBlockingSync) = 1,
                   INTRINSIFY_API(EventDisableTiming) = 2;
constexpr unsigned INTRINSIFY_API(HostAllocDefault) = 0, INTRINSIFY_API(HostAllocPortable) = 1,
                   INTRINSIFY_API(HostAllocMapped) = 2, INTRINSIFY_API(HostAllocWriteCombined) = 4;
constexpr unsigned INTRINSIFY_API(HostRegisterDefault) = 0,
                   INTRINSIFY_API(HostRegisterPortable) = 1, INTRINSIFY_API(HostRegisterMapped) = 2;
constexpr unsigned INTRINSIFY_API(MemAttachGlobal) = 1, INTRINSIFY_API(MemAttachHost) = 2,
                   INTRINSIFY_API(MemAttachSingle) = 4;
constexpr unsigned INTRINSIFY_API(DeviceScheduleAuto) = 0, INTRINSIFY_API(DeviceScheduleSpin) = 1,
                   INTRINSIFY_API(DeviceScheduleYield) = 2,
                   INTRINSIFY_API(DeviceScheduleBlockingSync) = 4,
                   INTRINSIFY_API(DeviceMapHost) = 8;
constexpr unsigned INTRINSIFY_API(ArrayDefault) = 0, INTRINSIFY_API(ArrayLayered) = 1,
                   INTRINSIFY_API(ArraySurfaceLoadStore) = 2, INTRINSIFY_API(ArrayCubemap) = 4;

struct INTRINSIFY_API(UUID_t) {
  char bytes[16];
};
struct INTRINSIFY_DEVICE_PROP {
  char name[256], gcnArchName[256];
  INTRINSIFY_API(UUID_t) uuid;
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
      sharedMemPerMultiprocessor, maxSharedMemoryPerMultiProcessor, memPitch, textureAlignment,
      texturePitchAlignment;
  int major, minor, warpSize, multiProcessorCount, regsPerBlock, regsPerMultiprocessor,
      maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3],
      maxGridSize[3], maxTexture1D, maxTexture2D[2], maxTexture3D[3], clockRate, memoryClockRate,
      memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, computeMode, integrated,
      canMapHostMemory, concurrentKernels, deviceOverlap, asyncEngineCount, unifiedAddressing,
      managedMemory, concurrentManagedAccess, pageableMemoryAccess, cooperativeLaunch, ECCEnabled,
      tccDriver, isMultiGpuBoard, accessPolicyMaxWindowSize, streamPrioritiesSupported, pciBusID,
      pciDeviceID, pciDomainID;
};
struct INTRINSIFY_API(FuncAttributes) {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, maxDynamicSharedSizeBytes;
};
struct INTRINSIFY_API(MemLocation) {
  INTRINSIFY_API(MemLocationType) type;
  int id;
};

typedef struct INTRINSIFY_API(GraphicsResource) * INTRINSIFY_API(GraphicsResource_t);

// Arrays and pitched memory.

typedef struct INTRINSIFY_API(Array) * INTRINSIFY_API(Array_t);
typedef struct INTRINSIFY_API(MipmappedArray) * INTRINSIFY_API(MipmappedArray_t);
struct INTRINSIFY_API(Extent) {
  size_t width, height, depth;
};
struct INTRINSIFY_API(Pos) {
  size_t x, y, z;
};
struct INTRINSIFY_API(PitchedPtr) {
  void *ptr;
  size_t pitch, xsize, ysize;
};
struct INTRINSIFY_API(Memcpy3DParms) {
  INTRINSIFY_API(Array_t) srcArray, dstArray;
  INTRINSIFY_API(Pos) srcPos, dstPos;
  INTRINSIFY_API(PitchedPtr) srcPtr, dstPtr;
  INTRINSIFY_API(Extent) extent;
  INTRINSIFY_API(MemcpyKind) kind;
};

// Textures and surfaces.

typedef unsigned long long INTRINSIFY_API(TextureObject_t), INTRINSIFY_API(SurfaceObject_t);
enum INTRINSIFY_API(ChannelFormatKind) {
  INTRINSIFY_API(ChannelFormatKindSigned),
  INTRINSIFY_API(ChannelFormatKindUnsigned),
  INTRINSIFY_API(ChannelFormatKindFloat),
  INTRINSIFY_API(ChannelFormatKindNone)
};
enum INTRINSIFY_API(ResourceType) {
  INTRINSIFY_API(ResourceTypeArray),
  INTRINSIFY_API(ResourceTypeMipmappedArray),
  INTRINSIFY_API(ResourceTypeLinear),
  INTRINSIFY_API(ResourceTypePitch2D)
};
enum INTRINSIFY_API(TextureAddressMode) {
  INTRINSIFY_API(AddressModeWrap),
  INTRINSIFY_API(AddressModeClamp),
  INTRINSIFY_API(AddressModeMirror),
  INTRINSIFY_API(AddressModeBorder)
};
enum INTRINSIFY_API(TextureFilterMode) {
  INTRINSIFY_API(FilterModePoint),
  INTRINSIFY_API(FilterModeLinear)
};
enum INTRINSIFY_API(TextureReadMode) {
  INTRINSIFY_API(ReadModeElementType),
  INTRINSIFY_API(ReadModeNormalizedFloat)
};
enum INTRINSIFY_API(SurfaceBoundaryMode) {
  INTRINSIFY_API(BoundaryModeZero),
  INTRINSIFY_API(BoundaryModeClamp),
  INTRINSIFY_API(BoundaryModeTrap)
};
struct INTRINSIFY_API(ChannelFormatDesc) {
  int x, y, z, w;
  INTRINSIFY_API(ChannelFormatKind) f;
};
struct INTRINSIFY_API(ResourceDesc) {
  INTRINSIFY_API(ResourceType) resType;
  union {
    struct {
      INTRINSIFY_API(Array_t) array;
    } array;
    struct {
      INTRINSIFY_API(MipmappedArray_t) mipmap;
    } mipmap;
    struct {
      void *devPtr;
      INTRINSIFY_API(ChannelFormatDesc) desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      INTRINSIFY_API(ChannelFormatDesc) desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};
struct INTRINSIFY_API(TextureDesc) {
  INTRINSIFY_API(TextureAddressMode) addressMode[3];
  INTRINSIFY_API(TextureFilterMode) filterMode, mipmapFilterMode;
  INTRINSIFY_API(TextureReadMode) readMode;
  int sRGB, normalizedCoords;
  unsigned maxAnisotropy;
  float borderColor[4], mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};

struct INTRINSIFY_API(KernelNodeParams) {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};
