# From this folder: conda env create -f environment.yml && conda activate cmwidget
name: cmwidget
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipywidgets>=8,<9
  - jupyterlab>=4
  - matplotlib-base>=3.8
  - numpy>=1.26
  - pandas
  - pillow>=10
  - scikit-learn
  - pip
  - pip:
      - --editable .[ko]
