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
taught_light:
  greys:
    shape: [32, 32]
    float16: eJxVVaGSxSAMHAympqbmzH1U+L3TT1dXo9HReDTySDYJfcO8o1e6YbMJy1GYBtU1ZGZKRf4yNX2aa6RSqa+1VFKZa8a6rI71XmY8M2F1UC7+lmmv5nIUxBy211GyriEy8N1iOn4Go7m+H7a/fMOKk5hZ47C+G8ENOPlScDV4IJqzl7VvXhK1KzuPc5Ru847RbfergNW0HfHWlRHlDv1/64QnyV1+wGfdw/VLxjeVRkPxrgWyA29Bnwsv2uXg5grJzlOrKnGknkw7/7RwgrwCN7XGrKNGP1RqyqeFYhy6/azfqTxQt0HYhelZo9JtURCRIzoqLJn/rnFphKN47QZ5P94ryq1IeXb2bBzA4HcxQBWQpay0NR7b/V7PMj+GY1MGNciWf7K/O3fB34bHc7Nsamgyogpe2xrKtYjzob+F/nwpweRdn1TBs7w7u8V5xACP23Z+7O2MjvQxLXKNWg3l8VEezXBNc4GCrr3037TqPqr1rtatu4J5M01ZfSFHD0usqbF71H3Yl5LNExEQkVX703rQfWZ86ca21x11r5ZHNf+5Xnjk0yPHv+ihqirALUbUBm4i+El+bjDX4MnRBVB0hr+4etg/F68IWO5TdpsGXhGcvEdPZlbtrpd7wi3cv3pEqBGzm8c1655Tz2DSHPLr9LufONpddFpdvHNPHUlzOAqTeyATHNXRONc9nEXincr+x2oPF9kOApeo1j0tastW20E4t0fcIrm04Ctjxl5ecT991bwxK76rQwoD175Gz24/g29sT6mh0lQ88n+Um9x3/Mp359TCi6Bosu7L5vnbH8fLr7zvgIc3+i0J1+mvu9WxNe5FKHuU8dJgu6CfHtyAzZj7TTLIa5PCYbcDydt/JUzOeA==
training:
  data: steel-masks/train
  credit: NEU-Seg, by K. Song and Y. Yan's group, Northeastern University; no licence stated
  images: 516
  steps: 59703
  minutes: 54.0
  seed: 0
  steel_extras: true
  parameters: 492872
validation:
  images: 68
  miou: 0.8575
  iou:
    background: 0.9736
    inclusion: 0.7433
    patch: 0.8451
    scratch: 0.868
  caught: 1.0
