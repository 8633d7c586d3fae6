"""Putting a recipe to work: its model, its camera settings, and the record of both."""

from importlib.metadata import version

from calibration.errors import UserError
from station.acquisition import Acquisition
from station.cameras.read_back import feature_mismatch
from station.inspection.inspector import Inspector
from station.inspection.recipe_shelf import entry_for
from station.records import versions
from station.records.recorder import Recorder
from station.snapshot import Loaded


def put_to_work(
    inspector: Inspector, acquisition: Acquisition, recorder: Recorder
) -> Loaded | None:
    """None if the station was closed meanwhile. Raises UserError."""
    product, backend = inspector.product, inspector.model.backend
    if acquisition.wait_connected() is None:
        return None
    try:
        acquisition.adjust(product.recipe.camera)
    except UserError as error:
        raise UserError(f"{product.path}: 'camera': {error}") from error
    info = acquisition.link.info
    assert info is not None
    if mismatch := feature_mismatch(product.recipe.camera, info.settings):
        raise UserError(f"{product.path}: 'camera': {mismatch}")
    if info.frame_size:
        inspector.prepare(*info.frame_size)
    recipe_version = versions.keep(product, recorder.database.folder)
    setup_id = recorder.setup_id(
        recipe_number=product.recipe.number,
        recipe_version=recipe_version,
        model=product.model.name,
        model_version=versions.model_version(product.model),
        calibration_version=versions.calibration_version(product),
        backend=backend.name,
        precision=backend.precision,
        camera=info.name,
        camera_settings=info.settings,
        simulated=info.simulated,
        software=version("vision-station"),
    )
    return Loaded(
        entry_for(product),
        recipe_version,
        setup_id,
        inspector.model.classes,
        len(product.recipe.views),
        product.recipe.camera,
        product.model.manifest.preprocessing,
        backend.name,
        backend.precision,
        inspector.model.backend_note,
        # A stale one loads all the same, and passes nothing, so that it can be made afresh.
        calibration=product.calibration,
    )
