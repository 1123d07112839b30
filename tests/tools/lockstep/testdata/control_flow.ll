; How inactive lanes are brought along, at 64 lanes.

target triple = "nvptx64-nvidia-cuda"

declare void @__hipthru_runtime_has_64_lanes()
declare i64 @__hipthru_ballot(i1) convergent
declare i32 @__hipthru_shuffle32(i32, i32, i32, i32) convergent

; All lanes vote, and those outside the branch vote no.
; CHECK-LABEL: @short_branch(
; CHECK: [[ACTIVE:%.*]] = icmp {{.*}}ult i32 %t, 40
; CHECK-NOT: br i1
; CHECK: [[VOTE:%.*]] = zext i1 [[ACTIVE]] to i32
; CHECK: runtime_ballot({{.*}}, i32 1, i32 [[VOTE]])
; CHECK: br i1 [[ACTIVE]]
define ptx_kernel void @short_branch(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inside = icmp ult i32 %t, 40
  br i1 %inside, label %vote, label %done
vote:
  %lanes = call i64 @__hipthru_ballot(i1 true)
  store i64 %lanes, ptr %out
  br label %done
done:
  ret void
}

; The halves may leave a ragged loop one by one, and are company again after it.
; CHECK-LABEL: @ragged_loop(
; CHECK: [[COMPANY:%.*]] = call i32 @__hipthru_runtime_company
; CHECK-DAG: runtime_ballot({{.*}}, i32 0, i32
; CHECK-DAG: runtime_split({{.*}}, i32 0, i32
; CHECK-DAG: runtime_rejoin({{.*}}, i32 [[COMPANY]])
define ptx_kernel void @ragged_loop(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %loop
loop:
  %sum = phi i64 [ 0, %entry ], [ %next, %loop ]
  %lanes = call i64 @__hipthru_ballot(i1 true)
  %next = add i64 %sum, %lanes
  %low = trunc i64 %next to i32
  %more = icmp ult i32 %low, %t
  br i1 %more, label %loop, label %done
done:
  store i64 %next, ptr %out
  ret void
}

; Both halves go to a barrier if any lane does.
; CHECK-LABEL: @barrier_in_branch(
; CHECK: [[ANY:%.*]] = call i32 @__hipthru_runtime_any
; CHECK: icmp eq i32 [[ANY]], 0
; CHECK: llvm.nvvm.barrier.cta.sync
define ptx_kernel void @barrier_in_branch(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inside = icmp ult i32 %t, 5
  br i1 %inside, label %wait, label %done
wait:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %done
done:
  store i32 1, ptr %out
  ret void
}

; An xor below 32, and a group of 32, stay in their warps.
; CHECK-LABEL: @inside_halves(
; CHECK-NOT: runtime_connect
; CHECK: runtime_fixed_shuffle32
; CHECK: runtime_warp_shuffle32
; CHECK: ret void
define ptx_kernel void @inside_halves(ptr %out, i32 %v) {
  %a = call i32 @__hipthru_shuffle32(i32 3, i32 %v, i32 16, i32 64)
  %b = call i32 @__hipthru_shuffle32(i32 2, i32 %a, i32 %v, i32 32)
  store i32 %b, ptr %out
  ret void
}

; NVIDIA's own shuffle must not wait for lanes that have returned.
; CHECK-LABEL: @native_mask(
; CHECK: [[LANES:%.*]] = call i32 @llvm.nvvm.vote.ballot.sync
; CHECK: shfl.sync.bfly.i32(i32 [[LANES]],
define ptx_kernel void @native_mask(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inside = icmp ult i32 %t, 16
  br i1 %inside, label %work, label %done
work:
  %a = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %t, i32 1, i32 31)
  %odd = trunc i32 %a to i1
  %lanes = call i64 @__hipthru_ballot(i1 %odd)
  store i64 %lanes, ptr %out
  br label %done
done:
  ret void
}

; Lane 0 reads 32, and then 16. Only the other lanes would cross in the second step.
; CHECK-LABEL: @only_lane_zero(
; CHECK: runtime_shuffle32
; CHECK-NEXT: runtime_fixed_shuffle32
define ptx_kernel void @only_lane_zero(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a = call i32 @__hipthru_shuffle32(i32 2, i32 %t, i32 32, i32 64)
  %b = call i32 @__hipthru_shuffle32(i32 2, i32 %a, i32 16, i32 64)
  %lane = and i32 %t, 63
  %first = icmp eq i32 %lane, 0
  br i1 %first, label %store, label %done
store:
  store i32 %b, ptr %out
  br label %done
done:
  ret void
}

; Lane 16 reads 32 in the second step, and that lane keeps its own value in the first.
; CHECK-LABEL: @only_lane_sixteen(
; CHECK: runtime_warp_shuffle32
; CHECK-NEXT: runtime_shuffle32
define ptx_kernel void @only_lane_sixteen(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a = call i32 @__hipthru_shuffle32(i32 2, i32 %t, i32 32, i32 64)
  %b = call i32 @__hipthru_shuffle32(i32 2, i32 %a, i32 16, i32 64)
  %first = icmp eq i32 %t, 16
  br i1 %first, label %store, label %done
store:
  store i32 %b, ptr %out
  br label %done
done:
  ret void
}
