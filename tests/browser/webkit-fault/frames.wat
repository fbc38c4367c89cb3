;; Two loops that count to their argument, and add one if a local that nothing writes is not zero.
;; `run.sh` repeats the marked lines: a signal seldom parts two instructions that are in the cache.
(module
  (func $nothing)

  ;; 256 bytes of locals. Those that it reads lie just beyond the first 128.
  (func (export "wide") (param $end i32) (result i32) (local $n i32)
    (local i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (local i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (loop $again
      (call $nothing) ;; repeated
      (local.set $n (i32.add (local.get $n) (i32.const 1)))
      (br_if $again (i32.lt_u (local.get $n) (local.get $end))))
    local.get 17 local.get 18 i64.or local.get 19 i64.or local.get 20 i64.or
    local.get 21 i64.or local.get 22 i64.or local.get 23 i64.or local.get 24 i64.or
    local.get 25 i64.or local.get 26 i64.or local.get 27 i64.or local.get 28 i64.or
    (i64.ne (i64.const 0))
    (i32.add (local.get $n)))

  ;; 104 bytes of locals.
  (func (export "narrow") (param $end i32) (result i32) (local $n i32)
    (local i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (loop $again
      (call $nothing) ;; repeated
      (local.set $n (i32.add (local.get $n) (i32.const 1)))
      (br_if $again (i32.lt_u (local.get $n) (local.get $end))))
    local.get 2 local.get 3 i64.or local.get 4 i64.or local.get 5 i64.or
    local.get 6 i64.or local.get 7 i64.or local.get 8 i64.or local.get 9 i64.or
    local.get 10 i64.or local.get 11 i64.or local.get 12 i64.or local.get 13 i64.or
    (i64.ne (i64.const 0))
    (i32.add (local.get $n))))
