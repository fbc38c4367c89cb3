;; Two loops that count to their argument. On the way they call functions that do nothing.
(module
  (func $six (param i32 i32 i32 i32 i32 i32))
  (func $seven (param i32 i32 i32 i32 i32 i32 i32))
  (func $eight (param i32 i32 i32 i32 i32 i32 i32 i32))
  (func $nine (param i32 i32 i32 i32 i32 i32 i32 i32 i32))

  ;; Which of these calls is hit depends on the stack's alignment and on the processor.
  (func (export "wide") (param $end i32) (result i32) (local $n i32)
    (loop $again
      (call $seven (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6) (i32.const 7))
      (call $eight (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6) (i32.const 7) (i32.const 8))
      (call $nine (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6) (i32.const 7) (i32.const 8) (i32.const 9))
      (local.set $n (i32.add (local.get $n) (i32.const 1)))
      (br_if $again (i32.lt_u (local.get $n) (local.get $end))))
    (local.get $n))

  (func (export "narrow") (param $end i32) (result i32) (local $n i32)
    (loop $again
      (call $six (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6))
      (call $six (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6))
      (call $six (i32.const 1) (i32.const 2) (i32.const 3) (i32.const 4) (i32.const 5)
        (i32.const 6))
      (local.set $n (i32.add (local.get $n) (i32.const 1)))
      (br_if $again (i32.lt_u (local.get $n) (local.get $end))))
    (local.get $n)))
