format: 1
task: segmentation
network: swift
classes:
- background
- inclusion
- patch
- scratch
preprocessing:
  colour: mono
  shrink: 1
  median_kernel_px: 3
  block_width_px: 108
  block_height_px: 108
  overview: true
cpu_precision: int8
training:
  data: steel-masks/train
  credit: NEU-Seg, by K. Song and Y. Yan's group, Northeastern University; no licence stated
  images: 516
  steps: 35074
  minutes: 30.0
  seed: 0
  steel_extras: true
validation:
  images: 68
  miou: 0.8505
  iou:
    background: 0.9729
    inclusion: 0.7285
    patch: 0.8475
    scratch: 0.8529
  caught: 1.0
