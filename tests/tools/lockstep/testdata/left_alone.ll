; Kernels in which lock-step does not show must come out as they went in.
; CHECK-NOT: call {{.*}} @__hipthru_runtime

target triple = "nvptx64-nvidia-cuda"

declare void @__hipthru_runtime_has_64_lanes()
@s = internal addrspace(3) global [1024 x i32] undef

; y[i] += x[i], in a grid-stride loop.
; CHECK-LABEL: @own_elements(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @own_elements(ptr %y, ptr %x, i32 %n) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %blocks = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %step = mul i32 %threads, %blocks
  br label %loop
loop:
  %i = phi i32 [ %t, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %x, i32 %i
  %to = getelementptr i32, ptr %y, i32 %i
  %a = load i32, ptr %from
  %b = load i32, ptr %to
  %sum = add i32 %a, %b
  store i32 %sum, ptr %to
  %next = add i32 %i, %step
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The same with a step that cannot overflow, in two spellings.
; CHECK-LABEL: @step_or_end(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @step_or_end(ptr %y, i32 %n) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br label %loop
loop:
  %i = phi i32 [ %t, %entry ], [ %next, %loop ]
  %own = getelementptr i32, ptr %y, i32 %i
  %a = load i32, ptr %own
  store i32 %a, ptr %own
  %stepped = add i32 %i, %threads
  %last = sub i32 %n, %threads
  %fits = icmp ult i32 %i, %last
  %next = select i1 %fits, i32 %stepped, i32 %n
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @step_up_to_end(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @step_up_to_end(ptr %y, i32 %n) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br label %loop
loop:
  %i = phi i32 [ %t, %entry ], [ %next, %loop ]
  %own = getelementptr i32, ptr %y, i32 %i
  %a = load i32, ptr %own
  store i32 %a, ptr %own
  %stepped = add i32 %i, %threads
  %next = call i32 @llvm.smin.i32(i32 %n, i32 %stepped)
  %over = icmp eq i32 %n, %next
  br i1 %over, label %done, label %loop
done:
  ret void
}

; if (t < n) s[t] += s[t + n]; and a barrier that only returning lanes miss.
; CHECK-LABEL: @ranges_apart(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @ranges_apart(i32 %n) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inside = icmp slt i32 %t, %n
  br i1 %inside, label %add, label %done
add:
  %own = getelementptr i32, ptr addrspace(3) @s, i32 %t
  %other = getelementptr i32, ptr addrspace(3) %own, i32 %n
  %a = load i32, ptr addrspace(3) %other
  store i32 %a, ptr addrspace(3) %own
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %first = load volatile i32, ptr addrspace(3) @s
  br label %done
done:
  ret void
}

; One lane does everything, and then all add to a counter twice.
; CHECK-LABEL: @one_lane_and_counters(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @one_lane_and_counters(i32 %n, ptr %counter) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = icmp eq i32 %t, 0
  br i1 %first, label %alone, label %count
alone:
  %any = getelementptr i32, ptr addrspace(3) @s, i32 %n
  store i32 1, ptr addrspace(3) %any
  %a = load volatile i32, ptr addrspace(3) @s
  br label %count
count:
  %x = atomicrmw add ptr %counter, i32 1 monotonic
  %y = atomicrmw add ptr %counter, i32 2 monotonic
  ret void
}

; CHECK-LABEL: @_ZN3cub6KernelEv(
; CHECK-NOT: call {{.*}} @__hipthru_runtime
define ptx_kernel void @_ZN3cub6KernelEv() {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr addrspace(3) @s, i32 %t
  store i32 1, ptr addrspace(3) %own
  %a = load volatile i32, ptr addrspace(3) @s
  ret void
}
