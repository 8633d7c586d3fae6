format: 1
number: 1
model: ../../models/f9bd9d3f89e3
limits:
  inclusion:
    min_score: 0.997981
  patch:
    min_score: 0.997981
  scratch:
    min_score: 0.997981
regions: []
ignore: []
image_check:
  min_mean: 8.0
  max_saturated_share: 0.9
  min_texture: 1.2
views: []
camera: {}
