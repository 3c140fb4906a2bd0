name: firstlogit gives a wrong answer or error / firstlogit 结果或报错有问题
description: A problem with the Python package. / Python 包的问题。
body:
  - type: textarea
    id: code
    attributes:
      label: Code that shows it, with a little data / 能重现问题的代码和少量数据
      render: python
    validations:
      required: true
  - type: textarea
    id: result
    attributes:
      label: What you got, and what you expected / 实际结果和预期结果
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Python, NumPy and pandas versions / Python、NumPy 和 pandas 的版本
