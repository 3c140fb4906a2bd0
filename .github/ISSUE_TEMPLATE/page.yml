name: A page is wrong or unclear / 页面有误或看不懂
description: A missing step, a mistake, a broken figure or an awkward translation. / 跳步、错误、图表故障或译文生硬。
body:
  - type: input
    id: where
    attributes:
      label: Link to the section / 小节的链接
    validations:
      required: true
  - type: textarea
    id: what
    attributes:
      label: What went wrong, or where did you get lost? / 哪里不对，或者从哪里开始看不懂？
      description: If something broke, name your browser and device. / 如果是故障，请注明浏览器和设备。
    validations:
      required: true
