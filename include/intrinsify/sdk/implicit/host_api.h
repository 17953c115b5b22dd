// The less common parts of CUDA's runtime API, which no kernel calls. Host code only has to parse,
// so the functions take any arguments, and the structures have the members that programs set.
#ifndef INTRINSIFY_SDK_IMPLICIT_HOST_API_H
#define INTRINSIFY_SDK_IMPLICIT_HOST_API_H

// Devices, streams and events.

constexpr int cudaInvalidDeviceId = -2;
constexpr unsigned cudaDeviceBlockingSync = 4, cudaEventInterprocess = 4;
enum cudaDeviceP2PAttr {
  cudaDevP2PAttrPerformanceRank = 1,
  cudaDevP2PAttrAccessSupported,
  cudaDevP2PAttrNativeAtomicSupported
};
enum cudaMemoryType {
  cudaMemoryTypeUnregistered,
  cudaMemoryTypeHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged
};
struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
};
cudaError_t cudaChooseDevice(...), cudaDeviceGetP2PAttribute(...), cudaDeviceGetPCIBusId(...),
    cudaDeviceGetCacheConfig(...), cudaGetDeviceFlags(...), cudaPointerGetAttributes(...),
    cudaStreamGetPriority(...), cudaStreamGetFlags(...), cudaEventRecordWithFlags(...),
    cudaMemset2DAsync(...), cudaMemset3DAsync(...), cudaMemRangeGetAttribute(...);

// Attributes of streams and launches.

enum cudaAccessProperty {
  cudaAccessPropertyNormal,
  cudaAccessPropertyStreaming,
  cudaAccessPropertyPersisting
};
struct cudaAccessPolicyWindow {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  cudaAccessProperty hitProp, missProp;
};
typedef enum cudaLaunchAttributeID {
  cudaLaunchAttributeAccessPolicyWindow = 1,
  cudaStreamAttributeAccessPolicyWindow = 1,
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeClusterDimension = 4,
  cudaLaunchAttributeProgrammaticStreamSerialization = 6,
  cudaLaunchAttributePriority = 8
} cudaStreamAttrID;
typedef union cudaLaunchAttributeValue {
  cudaAccessPolicyWindow accessPolicyWindow;
  uint3 clusterDim;
  int cooperative, programmaticStreamSerializationAllowed, priority;
} cudaStreamAttrValue;
struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  cudaLaunchAttributeValue val;
};
cudaError_t cudaStreamSetAttribute(...), cudaStreamGetAttribute(...),
    cudaCtxResetPersistingL2Cache();

// Memory pools, and memory that processes share.

enum cudaMemAllocationType { cudaMemAllocationTypeInvalid, cudaMemAllocationTypePinned };
enum cudaMemAllocationHandleType {
  cudaMemHandleTypeNone,
  cudaMemHandleTypePosixFileDescriptor,
  cudaMemHandleTypeWin32
};
enum cudaMemAccessFlags {
  cudaMemAccessFlagsProtNone,
  cudaMemAccessFlagsProtRead,
  cudaMemAccessFlagsProtReadWrite = 3
};
enum cudaMemPoolAttr { cudaMemPoolAttrReleaseThreshold = 4 };
struct cudaMemAccessDesc {
  cudaMemLocation location;
  cudaMemAccessFlags flags;
};
struct cudaMemPoolProps {
  cudaMemAllocationType allocType;
  cudaMemAllocationHandleType handleTypes;
  cudaMemLocation location;
};
typedef struct {
  char reserved[64];
} cudaIpcMemHandle_t, cudaIpcEventHandle_t, cudaMemPoolPtrExportData;
constexpr unsigned cudaIpcMemLazyEnablePeerAccess = 1;
template <class _Tp> cudaError_t cudaMallocAsync(_Tp **, size_t, cudaMemPool_t, cudaStream_t);
cudaError_t cudaDeviceGetDefaultMemPool(...), cudaDeviceGetMemPool(...), cudaDeviceSetMemPool(...),
    cudaMemPoolCreate(...), cudaMemPoolDestroy(...), cudaMemPoolTrimTo(...),
    cudaMemPoolSetAttribute(...), cudaMemPoolGetAttribute(...), cudaMemPoolSetAccess(...),
    cudaMemPoolGetAccess(...), cudaMallocFromPoolAsync(...), cudaMemPoolExportPointer(...),
    cudaMemPoolImportPointer(...), cudaMemPoolExportToShareableHandle(...),
    cudaMemPoolImportFromShareableHandle(...), cudaIpcGetMemHandle(...), cudaIpcOpenMemHandle(...),
    cudaIpcCloseMemHandle(...), cudaIpcGetEventHandle(...), cudaIpcOpenEventHandle(...);

// Graphs.

typedef void (*cudaHostFn_t)(void *);
enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusNone,
  cudaStreamCaptureStatusActive,
  cudaStreamCaptureStatusInvalidated
};
enum cudaGraphExecUpdateResult { cudaGraphExecUpdateSuccess, cudaGraphExecUpdateError };
enum cudaGraphMemAttributeType { cudaGraphMemAttrUsedMemCurrent };
enum cudaGraphNodeType { cudaGraphNodeTypeKernel, cudaGraphNodeTypeConditional = 13 };
enum cudaGraphConditionalNodeType {
  cudaGraphCondTypeIf,
  cudaGraphCondTypeWhile,
  cudaGraphCondTypeSwitch
};
constexpr unsigned cudaGraphCondAssignDefault = 1, cudaStreamAddCaptureDependencies = 0,
                   cudaStreamSetCaptureDependencies = 1;
struct cudaGraphExecUpdateResultInfo {
  cudaGraphExecUpdateResult result;
  cudaGraphNode_t errorNode, errorFromNode;
};
struct cudaMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};
struct cudaHostNodeParams {
  cudaHostFn_t fn;
  void *userData;
};
struct cudaMemAllocNodeParams {
  cudaMemPoolProps poolProps;
  const cudaMemAccessDesc *accessDescs;
  size_t accessDescCount, bytesize;
  void *dptr;
};
struct cudaGraphNodeParams {
  cudaGraphNodeType type;
  cudaKernelNodeParams kernel;
  struct {
    cudaGraphConditionalHandle handle;
    cudaGraphConditionalNodeType type;
    unsigned size;
    cudaGraph_t *phGraph_out;
  } conditional;
};
cudaError_t cudaGraphAddNode(...), cudaGraphAddEmptyNode(...), cudaGraphAddChildGraphNode(...),
    cudaGraphAddHostNode(...), cudaGraphAddMemcpyNode(...), cudaGraphAddMemcpyNode1D(...),
    cudaGraphAddMemsetNode(...), cudaGraphAddMemAllocNode(...), cudaGraphAddMemFreeNode(...),
    cudaGraphAddDependencies(...), cudaGraphClone(...), cudaGraphGetNodes(...),
    cudaGraphNodeGetType(...), cudaGraphKernelNodeGetParams(...), cudaGraphKernelNodeSetParams(...),
    cudaGraphExecKernelNodeSetParams(...), cudaGraphExecUpdate(...), cudaGraphUpload(...),
    cudaGraphInstantiateWithFlags(...), cudaGraphConditionalHandleCreate(...),
    cudaGraphDebugDotPrint(...), cudaDeviceGetGraphMemAttribute(...), cudaDeviceGraphMemTrim(...),
    cudaStreamIsCapturing(...), cudaStreamGetCaptureInfo(...), cudaStreamBeginCaptureToGraph(...),
    cudaStreamUpdateCaptureDependencies(...);

// Arrays, and what is shared with a graphics API.

typedef struct CUexternalMemory_st *cudaExternalMemory_t;
typedef struct CUexternalSemaphore_st *cudaExternalSemaphore_t;
enum cudaGraphicsMapFlags {
  cudaGraphicsMapFlagsNone,
  cudaGraphicsMapFlagsReadOnly,
  cudaGraphicsMapFlagsWriteDiscard
};
cudaError_t cudaArrayGetInfo(...), cudaGetChannelDesc(...), cudaMemcpy2DFromArray(...),
    cudaMemcpy2DArrayToArray(...), cudaMallocMipmappedArray(...), cudaFreeMipmappedArray(...),
    cudaGetMipmappedArrayLevel(...), cudaGraphicsUnregisterResource(...),
    cudaGraphicsResourceSetMapFlags(...), cudaGraphicsSubResourceGetMappedArray(...);

#endif
