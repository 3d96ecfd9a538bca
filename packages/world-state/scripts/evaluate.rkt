#lang racket
;; Reads image expressions as JSON lines and prints what Racket makes of each: its measures, or its
;; error. The picture of the Nth goes to N.png in the folder that is given as the argument.
(require json 2htdp/image lang/posn)

(define-namespace-anchor anchor)
(define namespace (namespace-anchor->namespace anchor))
(define folder (vector-ref (current-command-line-arguments) 0))

(define (evaluate expression)
  (match expression
    [(list "empty-image") empty-image]
    [(cons name arguments) (apply (eval (string->symbol name) namespace) (map evaluate arguments))]
    [(hash-table ('x x) ('y y)) (make-posn x y)]
    [(hash-table ('list items)) (map evaluate items)]
    [(hash-table ('color parts)) (apply make-color parts)]
    [(hash-table ('pen parts)) (apply make-pen (map evaluate parts))]
    [_ expression]))

(define (answer expression index)
  (define image (evaluate expression))
  (define pinhole (and (pinhole-x image) (map exact->inexact (list (pinhole-x image) (pinhole-y image)))))
  (when (and (< 0 (image-width image) 600) (< 0 (image-height image) 600))
    (save-image image (build-path folder (format "~a.png" index))))
  (hasheq 'width (image-width image) 'height (image-height image) 'baseline (image-baseline image)
          'pinhole (or pinhole (json-null))))

(for ([line (in-lines)] [index (in-naturals)])
  (write-json (with-handlers ([exn:fail? (λ (failure) (hasheq 'error (exn-message failure)))])
                (answer (string->jsexpr line) index)))
  (newline))
