# From this folder: conda env create -f environment.yml && conda activate cmwidget
name: cmwidget
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Binder reads a version only in this form.
  - python=3.13
  - anywidget>=0.9.21
  - ipywidgets>=8,<9
  - jupyterlab>=4
  - matplotlib-base>=3.8
  - numpy>=1.26
  - pandas
  - pillow>=10
  - scikit-learn
  - tqdm>=4.66
  - pip
  - pip:
      - --editable .[ko]
