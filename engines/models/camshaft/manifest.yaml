format: 1
task: segmentation
network: swift
classes:
- background
- stain
- scratch
- pit
preprocessing:
  colour: mono
  shrink: 1
  median_kernel_px: 3
  block_width_px: 108
  block_height_px: 108
  overview: false
cpu_precision: int8
taught_light:
  greys:
    shape: [32, 32]
    float16: eJx9VStsG0EQBVaJdSBGJldUGbikJlfS6ECNUsl3u3u7CmhRClIUGcQoBVFJdcSkJmlIdKBGIWXWAQeZWGUGMYlJFGIZ2KQmVjuzn/vlEj155dudN/N2d3Zm7lm+K9GViDRmpcAVtFKMhm9JuCXMClGjQcqP/BCsDwGuZqf8WcJ+DLMW51TUPEQb0NMY5jAvfCubtgQy650DwJnGdYJFCSbJqrJGZvb0wpJzK6o3+1fqrdy+V9LaTuDo0dH/EKm3WJ8C+lD8ruRHvvEx85E5842nyFejup0I4keJZmQekx3xktiPoeJPAYofZu4N+QNqBS1azkU0Jb/P5izNhSgT/5q6z/KVhiHbsPQE0ug2mdAQ+KmtV8qfMzdAHSutIZZ8jLoGBRea5eWQ/W7RI2rrOzDRbZgf0a/BP9D2OVjSNvvDFvQT+xCEwQOzgkt2BXubM5yxgi31iJ2cYQx8h9ywU37P1/wv3/EpX8K/O14VB6IuWvC747fwteZjXhc7GNvMIXuSr6JPiQO8E/FWfBRCvBTvgbkvzsSVOIXxp/SCvl6JE7DYF03uyfyI5e5t8pvYEPEELIT4IqpgJ4DxHfhH8H0KMzvegtk6REAF77gj+UaBQ16wY9A/Bi87fsV/wQ7GUm1V3MLcLf8BqyN+Aasjfs5rzOw/lvvH06/SbuDxBzZkgt6TGhvQCb1hl2xE+2xJd+Qb28LJX7IKb3I7iR7r3MeZHnvDJ9RJsjd7f2kOroI9Xsndn3mlA1BQp09lfzZ/nuJbkm8sy9/PEPJBZZ/hGx/XtKHjl2tQ8/1M/oeZN4S3MM1Uj6IHUz/OyUUSPZT1w+zC1bMVbanqhTpbUz8qxJUWqn6EhcqN8xXJ3dM+7ByK3QCjN2T1PNT9R/lLX3Z5/+nqCmr5B0n9HgCer9+IYgVfdLYd7AOvdU/oZTpJz+uXdo9e0j1qHupvyG5mOkAo1Zf3z7TuGf0bb+M1ch0424dNdsc5btr9LH8u+crDYYFdjrR/Y/f9D5+bAbs=
training:
  data: camshaft-renders
  credit: Renders of this project's simulated cell only; says nothing about real camshafts
  images: 192
  steps: 10000
  minutes: 6.0
  seed: 0
  steel_extras: false
validation:
  images: 48
  miou: 0.9145
  iou:
    background: 1.0
    stain: 0.9202
    scratch: 0.851
    pit: 0.8867
  caught: 1.0
  false_rejects: 0.0
