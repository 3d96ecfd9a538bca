#lang racket
;; The scene of scene.ts in Racket. Prints the median milliseconds to build and paint it.
(require 2htdp/image (only-in racket/draw make-bitmap) (only-in mrlib/image-core render-image))

(define count (string->number (vector-ref (current-command-line-arguments) 0)))
(define context (send (make-bitmap 600 600) make-dc))

(define (shape index)
  (define color (vector-ref #("red" "blue" "orange" "teal" "gold") (modulo index 5)))
  (case (modulo index 4)
    [(0) (circle 10 "solid" color)]
    [(1) (rectangle 20 12 "solid" color)]
    [(2) (triangle 20 "solid" color)]
    [(3) (square 16 "outline" color)]))

(define (milliseconds)
  (define start (current-inexact-milliseconds))
  (define scene
    (for/fold ([scene (empty-scene 600 600)]) ([index count])
      (place-image (shape index) (modulo (* index 37) 600) (modulo (* index 91) 599) scene)))
  (render-image scene context 0 0)
  (- (current-inexact-milliseconds) start))

(display (third (sort (for/list ([_ 5]) (milliseconds)) <)))
