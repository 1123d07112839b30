; Where lanes meet for the sake of memory. The last argument says if the block's barrier serves.

target triple = "nvptx64-nvidia-cuda"

declare void @__hipthru_runtime_has_64_lanes()
@s = internal addrspace(3) global [1024 x i32] undef

; One meeting settles both stores, and the second load needs none. It takes no shared memory.
; CHECK-LABEL: @neighbours(
; CHECK-NOT: runtime_connect
; CHECK: store i32 1
; CHECK-NOT: runtime_meet
; CHECK: store i32 2
; CHECK: runtime_meet({{.*}}, i32 1)
; CHECK: load volatile
; CHECK-NOT: runtime_meet
; CHECK: ret void
define ptx_kernel void @neighbours(ptr %g) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %shared = getelementptr i32, ptr addrspace(3) @s, i32 %t
  %global = getelementptr i32, ptr %g, i32 %t
  store i32 1, ptr addrspace(3) %shared
  store i32 2, ptr %global
  %next_global = getelementptr i32, ptr %global, i32 63
  %next_shared = getelementptr i32, ptr addrspace(3) %shared, i32 1
  %a = load volatile i32, ptr %next_global
  %b = load volatile i32, ptr addrspace(3) %next_shared
  ret void
}

; s[t] = s[t + 1] in a loop: a meeting before the store, and one before the next round's load.
; CHECK-LABEL: @shift(
; CHECK: load i32
; CHECK: runtime_meet
; CHECK: store i32
; CHECK: runtime_meet
; CHECK: br i1
define ptx_kernel void @shift(i32 %n) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr addrspace(3) @s, i32 %t
  %other = getelementptr i32, ptr addrspace(3) %own, i32 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = load i32, ptr addrspace(3) %other
  store i32 %a, ptr addrspace(3) %own
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The loop goes on at n, so several lanes may come to y[n].
; CHECK-LABEL: @step_or_last(
; CHECK: load i32
; CHECK: runtime_meet
define ptx_kernel void @step_or_last(ptr %y, i32 %n) {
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
  %more = icmp ule i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; s[x] is shared by the rows of a block that has them.
; CHECK-LABEL: @rows(
; CHECK: load i32
; CHECK: runtime_meet
; CHECK: store i32
define ptx_kernel void @rows() {
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %column = getelementptr i32, ptr addrspace(3) @s, i32 %x
  %a = load i32, ptr addrspace(3) %column
  %sum = add i32 %a, %y
  store i32 %sum, ptr addrspace(3) %column
  ret void
}

; A flag speaks for what all lanes wrote, though it is another object.
; CHECK-LABEL: @signal(
; CHECK: store i32 1
; CHECK: runtime_meet
; CHECK: fence
; CHECK: runtime_meet
; CHECK: atomicrmw
define ptx_kernel void @signal(ptr %data, ptr %flag) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr %data, i32 %t
  store i32 1, ptr %own
  fence seq_cst
  %first = icmp eq i32 %t, 0
  br i1 %first, label %raise, label %done
raise:
  %old = atomicrmw add ptr %flag, i32 1 monotonic
  br label %done
done:
  ret void
}

; A wavefront that waits for another must not be held at the block's barrier.
; CHECK-LABEL: @poll(
; CHECK: runtime_connect({{.*}}, i32 1)
; CHECK: load volatile
; CHECK: runtime_meet({{.*}}, i32 0)
; CHECK: load i32
define ptx_kernel void @poll(ptr %data, ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = icmp eq i32 %t, 0
  br i1 %first, label %wait, label %read
wait:
  %raised = load volatile i32, ptr addrspace(3) @s
  %not_yet = icmp eq i32 %raised, 0
  br i1 %not_yet, label %wait, label %read
read:
  %a = load i32, ptr %data
  %own = getelementptr i32, ptr %out, i32 %t
  store i32 %a, ptr %own
  ret void
}
