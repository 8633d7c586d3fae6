format: 1
task: ladle
network: separable-unet
classes:
- background
- bare_steel
- obscured
- inside_rim
preprocessing:
  colour: rgb
  shrink: 1
  size_px: [224, 224]
  median_kernel_px: 1
  block_width_px: 108
  block_height_px: 108
  block_compensation: false
  overview: false
cpu_precision: int8
training:
  data: renders/ladle
  credit: Renders of this project's simulator only; says nothing about real ladles
  images: 5000
  steps: 8345
  minutes: 9.0
  seed: 0
  steel_extras: false
  rendered_only: true
validation:
  images: 100
  miou: 0.9719
  iou:
    background: 0.9971
    bare_steel: 0.9466
