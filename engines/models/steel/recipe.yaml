# min_score 0.997899 aims at 9 % false rejects, judged on 264 unlabelled squares, for want of good images.
# A defect that scores min_score or more rejects the part. To tolerate small ones, add
# max_length_px, max_width_px, max_area_px, max_count or max_total_area_px to its class.
format: 1
number: 1
model: .
limits:
  inclusion:
    min_score: 0.997899
  patch:
    min_score: 0.997899
  scratch:
    min_score: 0.997899
