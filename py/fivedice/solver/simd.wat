;; The solver's two inner loops, four floats at a time, on NumPy's arrays in Python's memory.
;; Each does what its namesake in values.py does, to the bit.
;; A row has at least 16 bytes. Where its length is no multiple of 16, the last step overlaps the one before.
(module
  (import "python" "memory" (memory 0))

  (func $row (param $source i32) (param $rows i32) (param $nth i32) (param $bytes i32) (result i32)
    (i32.add (local.get $source)
      (i32.mul (local.get $bytes) (i32.load (i32.add (local.get $rows) (i32.shl (local.get $nth) (i32.const 2)))))))

  ;; $rows holds six lists of $count row numbers, one after another.
  (func (export "mean") (param $target i32) (param $source i32) (param $rows i32) (param $count i32) (param $bytes i32)
    (local $n i32) (local $at i32) (local $last i32)
    (local $a i32) (local $b i32) (local $c i32) (local $d i32) (local $e i32) (local $f i32)
    (local.set $last (i32.sub (local.get $bytes) (i32.const 16)))
    (loop $each_row
      (local.set $a (call $row (local.get $source) (local.get $rows) (local.get $n) (local.get $bytes)))
      (local.set $b (call $row (local.get $source) (local.get $rows)
        (i32.add (local.get $n) (local.get $count)) (local.get $bytes)))
      (local.set $c (call $row (local.get $source) (local.get $rows)
        (i32.add (local.get $n) (i32.mul (local.get $count) (i32.const 2))) (local.get $bytes)))
      (local.set $d (call $row (local.get $source) (local.get $rows)
        (i32.add (local.get $n) (i32.mul (local.get $count) (i32.const 3))) (local.get $bytes)))
      (local.set $e (call $row (local.get $source) (local.get $rows)
        (i32.add (local.get $n) (i32.mul (local.get $count) (i32.const 4))) (local.get $bytes)))
      (local.set $f (call $row (local.get $source) (local.get $rows)
        (i32.add (local.get $n) (i32.mul (local.get $count) (i32.const 5))) (local.get $bytes)))
      (local.set $at (i32.const 0))
      (loop $each_step
        (if (i32.gt_u (local.get $at) (local.get $last)) (then (local.set $at (local.get $last))))
        (v128.store (i32.add (local.get $target) (local.get $at))
          (v128.load (i32.add (local.get $a) (local.get $at)))
          (f32x4.add (v128.load (i32.add (local.get $b) (local.get $at))))
          (f32x4.add (v128.load (i32.add (local.get $c) (local.get $at))))
          (f32x4.add (v128.load (i32.add (local.get $d) (local.get $at))))
          (f32x4.add (v128.load (i32.add (local.get $e) (local.get $at))))
          (f32x4.add (v128.load (i32.add (local.get $f) (local.get $at))))
          (f32x4.div (v128.const f32x4 6 6 6 6)))
        (br_if $each_step (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $bytes))))
      (local.set $target (i32.add (local.get $target) (local.get $bytes)))
      (br_if $each_row (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (local.get $count)))))

  (func (export "raise_to") (param $target i32) (param $source i32) (param $rows i32) (param $count i32) (param $bytes i32)
    (local $n i32) (local $at i32) (local $last i32) (local $other i32)
    (local.set $last (i32.sub (local.get $bytes) (i32.const 16)))
    (loop $each_row
      (local.set $other (call $row (local.get $source) (local.get $rows) (local.get $n) (local.get $bytes)))
      (local.set $at (i32.const 0))
      (loop $each_step
        (if (i32.gt_u (local.get $at) (local.get $last)) (then (local.set $at (local.get $last))))
        (v128.store (i32.add (local.get $target) (local.get $at))
          (f32x4.pmax
            (v128.load (i32.add (local.get $target) (local.get $at)))
            (v128.load (i32.add (local.get $other) (local.get $at)))))
        (br_if $each_step (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $bytes))))
      (local.set $target (i32.add (local.get $target) (local.get $bytes)))
      (br_if $each_row (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (local.get $count))))))
