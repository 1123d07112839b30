; Calls, at 32 lanes and with -fgpu-rdc.

target triple = "nvptx64-nvidia-cuda"

declare void @__hipthru_runtime_has_32_lanes()
declare void @__hipthru_runtime_is_relocatable()
declare i64 @__hipthru_ballot(i1) convergent
declare void @elsewhere(i64) convergent

; CHECK: must_have_one_wavefront_size = weak addrspace(1) global [32 x i8]

; What remains of the function itself cannot be run in step.
; CHECK-LABEL: define i64 @recursive(
; CHECK: runtime_stray
define i64 @recursive(i1 %again) noinline {
entry:
  %lanes = call i64 @__hipthru_ballot(i1 true)
  br i1 %again, label %deeper, label %done
deeper:
  %odd = trunc i64 %lanes to i1
  %more = call i64 @recursive(i1 %odd)
  br label %done
done:
  %result = phi i64 [ %lanes, %entry ], [ %more, %deeper ]
  ret i64 %result
}

; The first level is inlined.
; CHECK-LABEL: @kernel(
; CHECK-DAG: runtime_ballot
; CHECK-DAG: call i64 @"recursive$wave32"(ptr {{.*}}%wave, i1
; CHECK-DAG: call void @"elsewhere$wave32"(ptr {{.*}}%wave, i1 true
define ptx_kernel void @kernel(i1 %again) {
  %lanes = call i64 @recursive(i1 %again)
  call void @elsewhere(i64 %lanes)
  ret void
}

; CHECK-LABEL: define i64 @"recursive$wave32"(
; CHECK: llvm.nvvm.vote.any.sync
; CHECK: call i64 @"recursive$wave32"(ptr %0,

; CHECK-LABEL: define weak void @"elsewhere$wave32"(
; CHECK: br i1 %1
; CHECK: call void @elsewhere(
